<?xml version="1.0" encoding="utf-8"?>
<Partner>
    <Version>1</Version>
    <Description>Keeps the peace until it or a friend is attacked, blocks more than it strikes, and soon runs for help.</Description>
    <Items>
        <Item Name="purse" Worth="25" />
        <Item Name="bread" Worth="2" />
    </Items>
    <Senses>
        <SightRange>300</SightRange>
        <SightWidth>140</SightWidth>
        <ReactionTime>24</ReactionTime>
    </Senses>
    <Shooting>
        <AimError>5</AimError>
    </Shooting>
    <Brawling>
        <DodgeChance>5</DodgeChance>
        <BlockChance>55</BlockChance>
        <ComboChance>20</ComboChance>
        <ShortestPause>25</ShortestPause>
        <LongestPause>70</LongestPause>
        <StrikeHeight>High</StrikeHeight>
        <GuardHeight>High</GuardHeight>
    </Brawling>
    <Social>
        <Kind>Villager</Kind>
        <OwnSide>-5</OwnSide>
        <OtherSide>0</OtherSide>
        <Prejudices>
            <Prejudice Towards="Bandit" Add="5" />
            <Prejudice Towards="Guard" Add="-2" />
            <Prejudice Towards="Villager" Add="-1" />
        </Prejudices>
        <WhenAttacked>8</WhenAttacked>
        <WhenFriendAttacked>4</WhenFriendAttacked>
        <WhenEnemyAttacked>-2</WhenEnemyAttacked>
        <WhenCalled>4</WhenCalled>
        <TargetChoice>LastAttacker</TargetChoice>
        <DropChance>50</DropChance>
        <CallChance>90</CallChance>
        <SeekGuardChance>80</SeekGuardChance>
        <AnswerFriendChance>60</AnswerFriendChance>
        <AnswerEnemyChance>0</AnswerEnemyChance>
    </Social>
    <Actions>
        <!-- Its bravery: it runs unless the odds are nearly even. -->
        <Action>
            <Do>Flee</Do>
            <Name>Lose nerve</Name>
            <Considerations>
                <Consider Input="Odds" Above="38" Add="-1" />
                <Consider Input="Distance" Above="150" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Flee</Do>
            <Name>Flee wounded</Name>
            <Considerations>
                <Consider Input="Health" Above="40" Add="-1" />
                <Consider Input="Distance" Above="150" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>PickUp</Do>
            <Considerations>
                <Consider Input="Distance" Below="25" Add="-1" />
                <Consider Input="Distance" Above="200" Add="-1" />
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
                <Consider Input="Distance" Above="120" Add="-1" />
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
            <Considerations>
                <Consider Input="Odds" Below="38" Add="-1" />
                <Consider Input="Health" Below="40" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Chase</Do>
            <Considerations>
                <Consider Input="Odds" Below="55" Add="-1" />
                <Consider Input="Health" Below="40" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Return</Do>
            <Considerations>
                <Consider Input="Distance" Below="200" Add="-1" />
            </Considerations>
        </Action>
        <Action>
            <Do>Wait</Do>
        </Action>
    </Actions>
</Partner>