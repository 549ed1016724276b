<?xml version="1.0" encoding="utf-8"?>
<Partner>
    <Version>1</Version>
    <Description>Picks on the weakest, dodges more than it blocks, runs when the odds turn, and loots whoever falls.</Description>
    <DefaultGun>AgainstGuns</DefaultGun>
    <Items>
        <Item Name="stolen ring" Worth="40" />
        <Item Name="flask" Worth="4" />
    </Items>
    <Senses>
        <SightRange>350</SightRange>
        <SightWidth>140</SightWidth>
    </Senses>
    <Shooting>
        <AimError>3.5</AimError>
        <Strafing>30</Strafing>
    </Shooting>
    <Brawling>
        <DodgeChance>30</DodgeChance>
        <BlockChance>25</BlockChance>
        <ComboChance>60</ComboChance>
        <ThrowChance>10</ThrowChance>
        <BreakAwayChance>50</BreakAwayChance>
        <ShortestPause>5</ShortestPause>
        <LongestPause>45</LongestPause>
        <StrikeHeight>WhereHit</StrikeHeight>
        <GuardHeight>WhereHit</GuardHeight>
    </Brawling>
    <Social>
        <Kind>Bandit</Kind>
        <OwnSide>-4</OwnSide>
        <OtherSide>3</OtherSide>
        <Prejudices>
            <Prejudice Towards="Guard" Add="4" />
            <Prejudice Towards="Bandit" Add="-2" />
        </Prejudices>
        <WhenAttacked>6</WhenAttacked>
        <WhenFriendAttacked>3</WhenFriendAttacked>
        <WhenEnemyAttacked>-1</WhenEnemyAttacked>
        <WhenCalled>3</WhenCalled>
        <TargetChoice>Weakest</TargetChoice>
        <DropChance>30</DropChance>
        <CallChance>50</CallChance>
        <AnswerFriendChance>70</AnswerFriendChance>
        <AnswerEnemyChance>40</AnswerEnemyChance>
    </Social>
    <Actions>
        <!-- Its bravery: it stands until the odds are four to one against it. -->
        <Action>
            <Do>Flee</Do>
            <Name>Lose nerve</Name>
            <Considerations>
                <Consider Input="Odds" Above="20" Add="-1" />
                <Consider Input="Distance" Above="150" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Flee</Do>
            <Name>Flee wounded</Name>
            <Considerations>
                <Consider Input="Health" Above="20" Add="-1" />
                <Consider Input="Odds" Above="45" Add="-1" />
                <Consider Input="Distance" Above="150" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>PickUp</Do>
            <Considerations>
                <Consider Input="Distance" Below="25" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Reload</Do>
            <Considerations>
                <Consider Input="Ammo" Above="0" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Shoot</Do>
            <Considerations>
                <Consider Input="Distance" Above="180" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Strike</Do>
            <Considerations>
                <Consider Input="Distance" Above="30" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Answer</Do>
        </Action>
        <Action>
            <Do>Chase</Do>
            <Considerations>
                <Consider Input="EnemyFleeing" Is="1" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Chase</Do>
            <Name>Chase the fleeing</Name>
        </Action>
        <Action>
            <Do>Search</Do>
            <Considerations>
                <Consider Input="SinceSeen" Above="600" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Loot</Do>
        </Action>
        <Action>
            <Do>Return</Do>
        </Action>
        <Action>
            <Do>Wait</Do>
        </Action>
    </Actions>
</Partner>