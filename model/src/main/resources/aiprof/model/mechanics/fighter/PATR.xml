<?xml version="1.0" encoding="utf-8"?>
<Oni>
    <Objects>
        <PATR Id="1">
            <Header>
                <Flags></Flags>
                <Position>0 0 0</Position>
                <Rotation>0 0 0</Rotation>
            </Header>
            <OSD>
                <Name>default</Name>
                <PatrolId>1</PatrolId>
                <ReturnToNearest>0</ReturnToNearest>
                <Points>
                    <MovementMode Mode="Walk" />
                    <Loop>
                        <MoveToPoint X="0" Y="0" Z="0" />
                        <Pause Frames="120" />
                        <MoveToPoint X="0" Y="0" Z="100" />
                        <Pause Frames="120" />
                    </Loop>
                </Points>
            </OSD>
        </PATR>
    </Objects>
</Oni>
