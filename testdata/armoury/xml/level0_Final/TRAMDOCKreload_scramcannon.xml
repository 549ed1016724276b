<?xml version="1.0" encoding="utf-8"?>
<Oni>
    <Animation>
        <Lookup>
            <Type>ReloadScramCannon</Type>
            <AimingType>Stand</AimingType>
            <FromState>Standing</FromState>
            <ToState>Standing</ToState>
            <Varient>RightRifle</Varient>
            <FirstLevel>0</FirstLevel>
            <Shortcuts />
        </Lookup>
        <Flags>DoAim</Flags>
        <Atomic>
            <Start>0</Start>
            <End>0</End>
        </Atomic>
        <Invulnerable>
            <Start>0</Start>
            <End>0</End>
        </Invulnerable>
        <Overlay>
            <UsedBones />
            <ReplacedBones />
        </Overlay>
        <DirectAnimations>
            <Link />
            <Link />
        </DirectAnimations>
        <Pause>
            <Hard>0</Hard>
            <Soft>0</Soft>
        </Pause>
        <Interpolation>
            <End>0</End>
            <Max>65535</Max>
        </Interpolation>
        <FinalRotation>0</FinalRotation>
        <Direction>None</Direction>
        <Vocalization>65535</Vocalization>
        <ActionFrame>30</ActionFrame>
        <Impact />
        <Particles />
        <MotionBlur />
        <Footsteps />
        <Sounds />
        <Heights>
            <Height>9.1</Height>
            <Height>9.09</Height>
            <Height>9.06</Height>
            <Height>9.01</Height>
            <Height>8.95</Height>
            <Height>8.88</Height>
            <Height>8.82</Height>
            <Height>8.76</Height>
            <Height>8.72</Height>
            <Height>8.7</Height>
            <Height>8.7</Height>
            <Height>8.72</Height>
            <Height>8.76</Height>
            <Height>8.82</Height>
            <Height>8.88</Height>
            <Height>8.95</Height>
            <Height>9.01</Height>
            <Height>9.06</Height>
            <Height>9.09</Height>
            <Height>9.1</Height>
            <Height>9.1</Height>
            <Height>9.09</Height>
            <Height>9.06</Height>
            <Height>9.01</Height>
            <Height>8.95</Height>
            <Height>8.88</Height>
            <Height>8.82</Height>
            <Height>8.76</Height>
            <Height>8.72</Height>
            <Height>8.7</Height>
            <Height>8.7</Height>
            <Height>8.72</Height>
            <Height>8.76</Height>
            <Height>8.82</Height>
            <Height>8.88</Height>
            <Height>8.95</Height>
            <Height>9.01</Height>
            <Height>9.06</Height>
            <Height>9.09</Height>
            <Height>9.1</Height>
            <Height>9.1</Height>
            <Height>9.09</Height>
            <Height>9.06</Height>
            <Height>9.01</Height>
            <Height>8.95</Height>
            <Height>8.88</Height>
            <Height>8.82</Height>
            <Height>8.76</Height>
            <Height>8.72</Height>
            <Height>8.7</Height>
            <Height>8.7</Height>
            <Height>8.72</Height>
            <Height>8.76</Height>
            <Height>8.82</Height>
            <Height>8.88</Height>
            <Height>8.95</Height>
            <Height>9.01</Height>
            <Height>9.06</Height>
            <Height>9.09</Height>
            <Height>9.1</Height>
        </Heights>
        <Velocities>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
            <Velocity>0 0</Velocity>
        </Velocities>
        <Rotations>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
            <Bone>
                <EKey>59 0 0 0</EKey>
                <EKey>1 0 0 0</EKey>
            </Bone>
        </Rotations>
        <PositionOffset>
            <X>0</X>
            <Z>0</Z>
        </PositionOffset>
        <Positions>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>17.5</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
            <Position>
                <Height>18</Height>
                <YOffset>0</YOffset>
            </Position>
        </Positions>
        <ThrowSource />
        <SelfDamage />
    </Animation>
</Oni>