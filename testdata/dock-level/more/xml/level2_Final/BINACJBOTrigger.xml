<?xml version="1.0" encoding="utf-8"?>
<Oni>
    <Objects>
        <TRIG Id="710">
            <Header>
                <Flags></Flags>
                <Position>1 2 3</Position>
                <Rotation>0 90 0</Rotation>
            </Header>
            <OSD>
                <Class>three_beams</Class>
                <TriggerId>6</TriggerId>
                <Flags>PingPong</Flags>
                <LaserColor>255 0 0</LaserColor>
                <StartPosition>0.5</StartPosition>
                <Speed>1</Speed>
                <EmitterCount>3</EmitterCount>
                <TimeOn>0</TimeOn>
                <TimeOff>0</TimeOff>
                <Events>
                    <LockDoor TargetId="4" />
                    <UnlockDoor TargetId="5" />
                    <DeactivateTrigger TargetId="6" />
                    <Script Function="call_boss" />
                </Events>
            </OSD>
        </TRIG>
    </Objects>
</Oni>