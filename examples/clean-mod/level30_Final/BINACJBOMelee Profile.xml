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
                <MeleeId>130</MeleeId>
                <Name>RANGER</Name>
                <CharacterClass>ranger</CharacterClass>
                <Notice>100</Notice>
                <Dodge>
                    <Base>25</Base>
                    <Extra>25</Extra>
                    <ExtraDamageThreshold>15</ExtraDamageThreshold>
                </Dodge>
                <BlockSkill>
                    <Single>45</Single>
                    <Group>30</Group>
                </BlockSkill>
                <NotBlocked>2</NotBlocked>
                <MustChangeStance>1.5</MustChangeStance>
                <BlockedButUnblockable>1.5</BlockedButUnblockable>
                <BlockedButHasStagger>1.2</BlockedButHasStagger>
                <BlockedButHasBlockstun>0.7</BlockedButHasBlockstun>
                <Blocked>0.5</Blocked>
                <ThrowDanger>2</ThrowDanger>
                <DazedMinFrames>60</DazedMinFrames>
                <DazedMaxFrames>100</DazedMaxFrames>
                <Attacks>
                    <Technique>
                        <Name>Jab</Name>
                        <Flags></Flags>
                        <Weight>40</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>0</RepeatDelay>
                        <Moves>
                            <Position Type="CloseForward" MinRunInDist="0" MaxRunInDist="24" ToleranceRange="4" />
                            <Attack Type="P" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>One-two</Name>
                        <Flags>Interruptible</Flags>
                        <Weight>50</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>0</RepeatDelay>
                        <Moves>
                            <Position Type="CloseForward" MinRunInDist="0" MaxRunInDist="24" ToleranceRange="4" />
                            <Attack Type="P" />
                            <Attack Type="PP" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Two kicks</Name>
                        <Flags>Interruptible</Flags>
                        <Weight>30</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>60</RepeatDelay>
                        <Moves>
                            <Position Type="CloseForward" MinRunInDist="0" MaxRunInDist="24" ToleranceRange="4" />
                            <Attack Type="K" />
                            <Attack Type="KK" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Sweep</Name>
                        <Flags></Flags>
                        <Weight>20</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>120</RepeatDelay>
                        <Moves>
                            <Position Type="CloseForward" MinRunInDist="0" MaxRunInDist="24" ToleranceRange="4" />
                            <Attack Type="KD" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Running kick</Name>
                        <Flags></Flags>
                        <Weight>25</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>180</RepeatDelay>
                        <Moves>
                            <Position Type="RunForward" MinRunInDist="15" MaxRunInDist="50" ToleranceRange="5" />
                            <Attack Type="R_K" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Throw</Name>
                        <Flags></Flags>
                        <Weight>20</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>300</RepeatDelay>
                        <Moves>
                            <Position Type="CloseForward" MinRunInDist="0" MaxRunInDist="12" ToleranceRange="2" />
                            <Throw Type="P_Front" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Get up</Name>
                        <Flags></Flags>
                        <Weight>30</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>0</RepeatDelay>
                        <Moves>
                            <Maneuver Type="GetUpForward" Duration="0.5" />
                        </Moves>
                    </Technique>
                </Attacks>
                <Evades>
                    <Technique>
                        <Name>Roll left</Name>
                        <Flags></Flags>
                        <Weight>30</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>0</RepeatDelay>
                        <Moves>
                            <Evade Type="RollLeft" />
                        </Moves>
                    </Technique>
                    <Technique>
                        <Name>Roll back</Name>
                        <Flags></Flags>
                        <Weight>30</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>0</RepeatDelay>
                        <Moves>
                            <Evade Type="RollBackward" />
                        </Moves>
                    </Technique>
                </Evades>
                <Maneuvers>
                    <Technique>
                        <Name>Circle</Name>
                        <Flags></Flags>
                        <Weight>30</Weight>
                        <Importance>10</Importance>
                        <RepeatDelay>0</RepeatDelay>
                        <Moves>
                            <Maneuver Type="CircleLeft" Duration="1" MinAngle="45" MaxAngle="90" />
                        </Moves>
                    </Technique>
                </Maneuvers>
            </OSD>
        </MELE>
    </Objects>
</Oni>