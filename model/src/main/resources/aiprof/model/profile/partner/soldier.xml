<?xml version="1.0" encoding="utf-8"?>
<Partner>
    <Version>1</Version>
    <Description>Runs from danger, reloads, shoots, takes cover when hurt, and lays suppressing fire on the cover of its enemy.</Description>
    <DefaultGun>Always</DefaultGun>
    <Shooting>
        <Strafing>20</Strafing>
    </Shooting>
    <Social>
        <Kind>Soldier</Kind>
    </Social>
    <Actions>
        <Action>
            <Do>Escape</Do>
            <Name>Run from danger</Name>
        </Action>
        <Action>
            <Do>Reload</Do>
            <Name>Reload an empty gun</Name>
            <Considerations>
                <Consider Input="Ammo" Above="0" Add="-1" />
            </Considerations>
        </Action>
        <!-- Being freshly hit and being wounded rule it out together, but neither does alone. -->
        <Action>
            <Do>Shoot</Do>
            <Considerations>
                <Consider Input="SinceHurt" Below="120" Add="-0.5" />
                <Consider Input="Health" Below="70" Add="-0.5" />
            </Considerations>
        </Action>
        <Action>
            <Do>Hide</Do>
            <Name>Take cover</Name>
            <Considerations>
                <Consider Input="SinceHurt" Above="120" Add="-1" />
                <Consider Input="Health" Above="70" Add="-1" />
                <Consider Input="Distance" Below="50" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Shoot</Do>
            <Name>Shoot for lack of cover</Name>
        </Action>
        <Action>
            <Do>Suppress</Do>
            <Name>Suppressing fire</Name>
            <Considerations>
                <Consider Input="SinceSeen" Above="180" Add="-1" />
                <Consider Input="Ammo" Below="65" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Reload</Do>
            <Name>Top up</Name>
            <Score>-0.5</Score>
            <Considerations>
                <Consider Input="Distance" Above="80" Add="0.5" />
                <Consider Input="SinceSeen" Above="180" Add="0.5" />
            </Considerations>
        </Action>
        <Action>
            <Do>Strike</Do>
            <Considerations>
                <Consider Input="Armed" Is="1" Add="-1" />
                <Consider Input="Distance" Above="40" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>PickUp</Do>
            <Considerations>
                <Consider Input="Armed" Is="1" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Chase</Do>
        </Action>
        <Action>
            <Do>Search</Do>
        </Action>
        <Action>
            <Do>Roam</Do>
        </Action>
    </Actions>
</Partner>