<?xml version="1.0" encoding="utf-8"?>
<Partner>
    <Version>1</Version>
    <Description>Sees in a cone, chases what it sees, stops at its distance and attacks. It is deaf, so it can be approached from behind.</Description>
    <DefaultGun>AgainstGuns</DefaultGun>
    <Senses>
        <SightRange>300</SightRange>
        <SightWidth>120</SightWidth>
        <SightHeight>60</SightHeight>
        <Hearing>0</Hearing>
        <Memory>600</Memory>
    </Senses>
    <Social>
        <Kind>Soldier</Kind>
    </Social>
    <Actions>
        <Action>
            <Do>Reload</Do>
            <Considerations>
                <Consider Input="Ammo" Above="0" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Shoot</Do>
            <Considerations>
                <Consider Input="Distance" Above="60" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Strike</Do>
            <Considerations>
                <Consider Input="Distance" Above="25" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Chase</Do>
        </Action>
        <Action>
            <Do>Search</Do>
        </Action>
        <Action>
            <Do>Wait</Do>
        </Action>
    </Actions>
</Partner>