<?xml version="1.0" encoding="utf-8"?>
<Oni>
    <Objects>
        <DOOR Id="700">
            <Header>
                <Flags></Flags>
                <Position>1 2 3</Position>
                <Rotation>0 90 0</Rotation>
            </Header>
            <OSD>
                <Class>shed_door</Class>
                <DoorId>4</DoorId>
                <KeyId>0</KeyId>
                <Flags>InitialLocked DoubleDoor</Flags>
                <Center>1 12 3</Center>
                <SquaredActivationRadius>900</SquaredActivationRadius>
                <Texture1>RUST</Texture1>
                <Texture2></Texture2>
                <Events>
                    <ActivateTrigger TargetId="6" />
                </Events>
            </OSD>
        </DOOR>
        <DOOR Id="701">
            <Header>
                <Flags></Flags>
                <Position>1 2 3</Position>
                <Rotation>0 90 0</Rotation>
            </Header>
            <OSD>
                <Class>shed_door</Class>
                <DoorId>5</DoorId>
                <KeyId>0</KeyId>
                <Flags></Flags>
                <Center>1 12 3</Center>
                <SquaredActivationRadius>900</SquaredActivationRadius>
                <Texture1></Texture1>
                <Texture2></Texture2>
                <Events />
            </OSD>
        </DOOR>
    </Objects>
</Oni>