<?xml version="1.0" encoding="utf-8"?>
<Partner>
    <Version>1</Version>
    <Description>A practised player: sidesteps, often waits for a block, and knows combos and throws. Its skills are invented, not measured from people.</Description>
    <Role>Player</Role>
    <DefaultGun>AgainstGuns</DefaultGun>
    <HypoHealth>50</HypoHealth>
    <Senses>
        <SightRange>600</SightRange>
        <SightWidth>140</SightWidth>
        <NearRange>30</NearRange>
        <ThinkInterval>12</ThinkInterval>
        <ReactionTime>18</ReactionTime>
    </Senses>
    <Shooting>
        <AimError>2.5</AimError>
        <AimSpeed>4</AimSpeed>
        <Lead>70</Lead>
        <RecoilControl>50</RecoilControl>
        <TriggerPause>20</TriggerPause>
        <Strafing>70</Strafing>
    </Shooting>
    <Brawling>
        <DodgeChance>60</DodgeChance>
        <BlockChance>65</BlockChance>
        <ComboChance>60</ComboChance>
        <ThrowChance>10</ThrowChance>
        <BreakAwayChance>80</BreakAwayChance>
        <ShortestPause>8</ShortestPause>
        <LongestPause>28</LongestPause>
        <StrikeHeight>Mixed</StrikeHeight>
        <GuardHeight>High</GuardHeight>
        <SpacingError>4</SpacingError>
        <Footwork>80</Footwork>
    </Brawling>
    <Actions>
        <Action>
            <Do>Escape</Do>
            <Considerations>
                <Consider Input="Distance" Below="30" Add="-1" />
                <Consider Input="Luck" Below="50" Add="-1" />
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