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
                <Name>Ranger_Skirmish</Name>
                <CombatId>1</CombatId>
                <Behaviors>
                    <LongRange>FiringCharge</LongRange>
                    <MediumRange>HoldAndFire</MediumRange>
                    <ShortRange>Melee</ShortRange>
                    <MediumRetreat>HoldAndFire</MediumRetreat>
                    <LongRetreat>FiringCharge</LongRetreat>
                </Behaviors>
                <Combat>
                    <MediumRange>150</MediumRange>
                    <MeleeOverride>IfPunched</MeleeOverride>
                    <NoGunBehavior>Melee</NoGunBehavior>
                    <ShortRange>30</ShortRange>
                    <!-- Pitfall bad-number: OniSplit rejects a decimal comma. -->
                    <PursuitDistance>260,5</PursuitDistance>
                </Combat>
                <Panic>
                    <Hurt>480</Hurt>
                    <GunFire>720</GunFire>
                    <Melee>540</Melee>
                    <Sight>960</Sight>
                </Panic>
                <Alarm>
                    <SearchDistance>250</SearchDistance>
                    <EnemyIgnoreDistance>90</EnemyIgnoreDistance>
                    <EnemyAttackDistance>0</EnemyAttackDistance>
                    <DamageThreshold>25</DamageThreshold>
                    <FightTimer>300</FightTimer>
                </Alarm>
            </OSD>
        </CMBT>
        <CMBT Id="2">
            <Header>
                <Flags></Flags>
                <Position>0 0 0</Position>
                <Rotation>0 0 0</Rotation>
            </Header>
            <OSD>
                <Name>Ranger_Brawl</Name>
                <CombatId>2</CombatId>
                <Behaviors>
                    <LongRange>Melee</LongRange>
                    <MediumRange>Melee</MediumRange>
                    <ShortRange>Melee</ShortRange>
                    <MediumRetreat>Melee</MediumRetreat>
                    <LongRetreat>Melee</LongRetreat>
                </Behaviors>
                <Combat>
                    <!-- Pitfall field-order: OniSplit reads by position, so the two ranges trade values. -->
                    <ShortRange>30</ShortRange>
                    <MeleeOverride>IfPunched</MeleeOverride>
                    <NoGunBehavior>Melee</NoGunBehavior>
                    <MediumRange>150</MediumRange>
                    <PursuitDistance>260</PursuitDistance>
                </Combat>
                <Panic>
                    <Hurt>480</Hurt>
                    <GunFire>720</GunFire>
                    <Melee>540</Melee>
                    <Sight>960</Sight>
                </Panic>
                <Alarm>
                    <SearchDistance>250</SearchDistance>
                    <EnemyIgnoreDistance>90</EnemyIgnoreDistance>
                    <EnemyAttackDistance>0</EnemyAttackDistance>
                    <DamageThreshold>25</DamageThreshold>
                    <FightTimer>300</FightTimer>
                </Alarm>
            </OSD>
        </CMBT>
    </Objects>
</Oni>
