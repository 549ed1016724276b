<?xml version="1.0" encoding="utf-8"?>
<Oni>
    <Objects>
        <MELE Id="1">
            <Header>
                <Flags></Flags>
                <Position>0 0 0</Position>
                <Rotation>0 0 0</Rotation>
            </Header>
            <OSD>
                <MeleeId>0</MeleeId>
                <Name>default</Name>
                <CharacterClass>striker_easy_1</CharacterClass>
                <Notice>75</Notice>
                <Dodge>
                    <Base>10</Base>
                    <Extra>20</Extra>
                    <ExtraDamageThreshold>15</ExtraDamageThreshold>
                </Dodge>
                <BlockSkill>
                    <Single>40</Single>
                    <Group>25</Group>
                </BlockSkill>
                <NotBlocked>1.2</NotBlocked>
                <MustChangeStance>1.1</MustChangeStance>
                <BlockedButUnblockable>1.2</BlockedButUnblockable>
                <BlockedButHasStagger>1.1</BlockedButHasStagger>
                <BlockedButHasBlockstun>1</BlockedButHasBlockstun>
                <Blocked>0.8</Blocked>
                <ThrowDanger>1</ThrowDanger>
                <DazedMinFrames>60</DazedMinFrames>
                <DazedMaxFrames>100</DazedMaxFrames>
                <Attacks>
                    <Technique>
                        <Name>Punch</Name>
                        <Flags>Interruptible</Flags>
                        <Weight>40</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>0</RepeatDelay>
                        <Moves>
                            <Position Type="CloseForward" MinRunInDist="0" MaxRunInDist="20" ToleranceRange="4" />
                            <Attack Type="P" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Two punches</Name>
                        <Flags>Interruptible</Flags>
                        <Weight>30</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>30</RepeatDelay>
                        <Moves>
                            <Position Type="CloseForward" MinRunInDist="0" MaxRunInDist="20" ToleranceRange="4" />
                            <Attack Type="P" />
                            <Attack Type="PP" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Kick</Name>
                        <Flags>Interruptible</Flags>
                        <Weight>30</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>0</RepeatDelay>
                        <Moves>
                            <Position Type="CloseForward" MinRunInDist="0" MaxRunInDist="20" ToleranceRange="4" />
                            <Attack Type="K" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Low kick</Name>
                        <Flags>Interruptible</Flags>
                        <Weight>20</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>120</RepeatDelay>
                        <Moves>
                            <Position Type="CloseForward" MinRunInDist="0" MaxRunInDist="20" ToleranceRange="4" />
                            <Attack Type="KD" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Running kick</Name>
                        <Flags>Interruptible GenerousDir</Flags>
                        <Weight>20</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>240</RepeatDelay>
                        <Moves>
                            <Position Type="RunForward" MinRunInDist="8" MaxRunInDist="60" ToleranceRange="4" />
                            <Attack Type="R_K" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Throw</Name>
                        <Flags>Interruptible</Flags>
                        <Weight>10</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>300</RepeatDelay>
                        <Moves>
                            <Position Type="CloseForward" MinRunInDist="0" MaxRunInDist="12" ToleranceRange="4" />
                            <Throw Type="P_Front" />
                        </Moves>
                    </Technique>
                </Attacks>
                <Evades>
                    <Technique>
                        <Name>Roll back</Name>
                        <Flags></Flags>
                        <Weight>20</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>120</RepeatDelay>
                        <Moves>
                            <Evade Type="RollBackward" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Roll left</Name>
                        <Flags></Flags>
                        <Weight>20</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>120</RepeatDelay>
                        <Moves>
                            <Evade Type="RollLeft" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Roll right</Name>
                        <Flags></Flags>
                        <Weight>20</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>120</RepeatDelay>
                        <Moves>
                            <Evade Type="RollRight" />
                        </Moves>
                    </Technique>
                </Evades>
                <Maneuvers>
                    <Technique>
                        <Name>Advance</Name>
                        <Flags>Interruptible</Flags>
                        <Weight>40</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>0</RepeatDelay>
                        <Moves>
                            <Maneuver Type="Advance" Duration="1" MinRange="20" ThresholdRange="10" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Circle left</Name>
                        <Flags>Interruptible</Flags>
                        <Weight>20</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>60</RepeatDelay>
                        <Moves>
                            <Maneuver Type="CircleLeft" Duration="1" MinAngle="45" MaxAngle="90" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Circle right</Name>
                        <Flags>Interruptible</Flags>
                        <Weight>20</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>60</RepeatDelay>
                        <Moves>
                            <Maneuver Type="CircleRight" Duration="1" MinAngle="45" MaxAngle="90" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Wait</Name>
                        <Flags>Interruptible</Flags>
                        <Weight>10</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>0</RepeatDelay>
                        <Moves>
                            <Maneuver Type="Pause" Duration="0.5" />
                        </Moves>
                    </Technique>
                </Maneuvers>
            </OSD>
        </MELE>
    </Objects>
</Oni>