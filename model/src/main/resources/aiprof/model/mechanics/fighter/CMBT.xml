<?xml version="1.0" encoding="utf-8"?>
<Oni>
    <Objects>
        <CMBT Id="1">
            <Header>
                <Flags></Flags>
                <Position>0 0 0</Position>
                <Rotation>0 0 0</Rotation>
            </Header>
            <OSD>
                <Name>default</Name>
                <CombatId>0</CombatId>
                <Behaviors>
                    <LongRange>HoldAndFire</LongRange>
                    <MediumRange>HoldAndFire</MediumRange>
                    <ShortRange>HoldAndFire</ShortRange>
                    <MediumRetreat>HoldAndFire</MediumRetreat>
                    <LongRetreat>HoldAndFire</LongRetreat>
                </Behaviors>
                <Combat>
                    <MediumRange>200</MediumRange>
                    <MeleeOverride>ShortRange</MeleeOverride>
                    <NoGunBehavior>Melee</NoGunBehavior>
                    <ShortRange>40</ShortRange>
                    <PursuitDistance>200</PursuitDistance>
                </Combat>
                <Panic>
                    <Hurt>600</Hurt>
                    <GunFire>900</GunFire>
                    <Melee>600</Melee>
                    <Sight>1200</Sight>
                </Panic>
                <Alarm>
                    <SearchDistance>300</SearchDistance>
                    <EnemyIgnoreDistance>80</EnemyIgnoreDistance>
                    <EnemyAttackDistance>0</EnemyAttackDistance>
                    <DamageThreshold>30</DamageThreshold>
                    <FightTimer>360</FightTimer>
                </Alarm>
            </OSD>
        </CMBT>
    </Objects>
</Oni>