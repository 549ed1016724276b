<?xml version="1.0" encoding="utf-8"?>
<Partner>
    <Version>1</Version>
    <Description>A new player: slow to react, misjudges distances, aims poorly, and seldom holds still to block. Its skills are invented, not measured from people.</Description>
    <Role>Player</Role>
    <DefaultGun>AgainstGuns</DefaultGun>
    <HypoHealth>30</HypoHealth>
    <Senses>
        <SightRange>600</SightRange>
        <SightWidth>140</SightWidth>
        <NearRange>30</NearRange>
        <ThinkInterval>18</ThinkInterval>
        <ReactionTime>30</ReactionTime>
    </Senses>
    <Shooting>
        <AimError>4</AimError>
        <AimSpeed>2.5</AimSpeed>
        <Lead>30</Lead>
        <RecoilControl>20</RecoilControl>
        <TriggerPause>28</TriggerPause>
        <Strafing>10</Strafing>
    </Shooting>
    <Brawling>
        <DodgeChance>0</DodgeChance>
        <BlockChance>20</BlockChance>
        <ComboChance>25</ComboChance>
        <ThrowChance>0</ThrowChance>
        <BreakAwayChance>15</BreakAwayChance>
        <ShortestPause>20</ShortestPause>
        <LongestPause>50</LongestPause>
        <StrikeHeight>High</StrikeHeight>
        <GuardHeight>High</GuardHeight>
        <SpacingError>7</SpacingError>
        <Footwork>0</Footwork>
    </Brawling>
    <Actions>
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