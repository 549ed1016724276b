<?xml version="1.0" encoding="utf-8"?>
<Partner>
    <Version>1</Version>
    <Description>An expert player: quick, accurate, reads the height of a blow, and keeps enemies in front. Its skills are invented, not measured from people.</Description>
    <Role>Player</Role>
    <DefaultGun>AgainstGuns</DefaultGun>
    <HypoHealth>60</HypoHealth>
    <Senses>
        <SightRange>600</SightRange>
        <SightWidth>140</SightWidth>
        <NearRange>30</NearRange>
        <ThinkInterval>6</ThinkInterval>
        <ReactionTime>10</ReactionTime>
    </Senses>
    <Shooting>
        <AimError>1.3</AimError>
        <AimSpeed>6</AimSpeed>
        <Lead>95</Lead>
        <RecoilControl>80</RecoilControl>
        <TriggerPause>12</TriggerPause>
        <Strafing>90</Strafing>
    </Shooting>
    <Brawling>
        <DodgeChance>80</DodgeChance>
        <BlockChance>85</BlockChance>
        <ComboChance>90</ComboChance>
        <ThrowChance>25</ThrowChance>
        <BreakAwayChance>90</BreakAwayChance>
        <ShortestPause>0</ShortestPause>
        <LongestPause>10</LongestPause>
        <StrikeHeight>Read</StrikeHeight>
        <GuardHeight>Read</GuardHeight>
        <SpacingError>1.5</SpacingError>
        <Footwork>90</Footwork>
    </Brawling>
    <Actions>
        <Action>
            <Do>Escape</Do>
            <Considerations>
                <Consider Input="Distance" Below="30" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Reload</Do>
            <Considerations>
                <Consider Input="Ammo" Above="0" Add="-1" />
                <Consider Input="Distance" Below="15" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Shoot</Do>
        </Action>
        <Action>
            <Do>PickUp</Do>
            <Considerations>
                <Consider Input="Armed" Is="1" Add="-1" />
                <Consider Input="Distance" Below="25" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Strike</Do>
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