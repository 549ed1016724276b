<?xml version="1.0" encoding="utf-8"?>
<Partner>
    <Version>1</Version>
    <Description>Snipes the unwary, fights from cover or from the best place near, and hunts down whoever it loses.</Description>
    <DefaultGun>Always</DefaultGun>
    <Senses>
        <SightRange>500</SightRange>
        <StillRange>150</StillRange>
        <ReactionTime>12</ReactionTime>
    </Senses>
    <Shooting>
        <AimError>1.8</AimError>
        <Lead>90</Lead>
        <Strafing>70</Strafing>
        <PreferredRange>110</PreferredRange>
        <DetourRange>50</DetourRange>
    </Shooting>
    <Sniping>
        <ScopeRange>1000</ScopeRange>
        <ScopeWidth>30</ScopeWidth>
        <ThinkRate>3</ThinkRate>
        <Steadiness>6</Steadiness>
    </Sniping>
    <Social>
        <Kind>Soldier</Kind>
    </Social>
    <Actions>
        <Action>
            <Do>Escape</Do>
            <Name>Run from danger</Name>
        </Action>
        <Action>
            <Do>Snipe</Do>
            <Considerations>
                <Consider Input="Distance" Below="150" Add="-1" />
                <Consider Input="EnemySpeed" Above="20" Add="-1" />
                <Consider Input="EnemyAware" Is="1" Add="-1" />
                <Consider Input="SinceSeen" Above="120" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Hide</Do>
            <Name>Reload in cover</Name>
            <Considerations>
                <Consider Input="Ammo" Above="0" Add="-1" />
                <Consider Input="Armed" Is="0" Add="-1" />
                <Consider Input="Distance" Below="30" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Reload</Do>
            <Considerations>
                <Consider Input="Ammo" Above="0" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>TakeCover</Do>
            <Considerations>
                <Consider Input="SinceSeen" Above="120" Add="-1" />
                <Consider Input="Distance" Below="30" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>TakePosition</Do>
            <Considerations>
                <Consider Input="SinceSeen" Above="120" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>PickUp</Do>
            <Considerations>
                <Consider Input="Armed" Is="1" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Strike</Do>
            <Considerations>
                <Consider Input="Distance" Above="40" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Chase</Do>
            <Name>Follow</Name>
        </Action>
        <Action>
            <Do>Search</Do>
        </Action>
        <Action>
            <Do>Roam</Do>
        </Action>
    </Actions>
</Partner>