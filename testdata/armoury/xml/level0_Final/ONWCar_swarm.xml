<?xml version="1.0" encoding="utf-8"?>
<Oni>
    <ONWC id="0">
        <LaserSight>
            <Origin>5 0 1.1</Origin>
            <Stiffness>0.5</Stiffness>
            <AdditionalAzimuth>0</AdditionalAzimuth>
            <AdditionalElevation>0</AdditionalElevation>
            <LaserMaxLength>150</LaserMaxLength>
            <LaserColor>255 0 0 128</LaserColor>
            <NormalTexture>TXMPdk_sight</NormalTexture>
            <NormalColor>255 255 255</NormalColor>
            <NormalScale>1</NormalScale>
            <LockedTexture>TXMPdk_sight_lock</LockedTexture>
            <LockedColor>255 64 64</LockedColor>
            <LockedScale>1</LockedScale>
            <TunnelTexture></TunnelTexture>
            <TunnelColor>255 255 255</TunnelColor>
            <TunnelScale>0</TunnelScale>
            <TunnelCount>0</TunnelCount>
            <TunnelSpacing>0</TunnelSpacing>
        </LaserSight>
        <AmmoMeter>
            <Icon>TXMPdk_launcher_icon</Icon>
            <Empty>TXMPdk_ammo_empty</Empty>
            <Fill>TXMPdk_ammo_fill</Fill>
        </AmmoMeter>
        <Geometry>M3GMdk_launcher</Geometry>
        <Name>ar_swarm</Name>
        <MouseSensitivity>1</MouseSensitivity>
        <Recoil>
            <Base>0</Base>
            <Max>0.2</Max>
            <Factor>2</Factor>
            <ReturnSpeed>0.01</ReturnSpeed>
            <FiringReturnSpeed>0.004</FiringReturnSpeed>
        </Recoil>
        <RecoilAnimationType>SuperballRecoil</RecoilAnimationType>
        <ReloadAnimationType>ReloadScramCannon</ReloadAnimationType>
        <PauseAfterReload>30</PauseAfterReload>
        <MaxShots>12</MaxShots>
        <ParticleCount>4</ParticleCount>
        <FiringModeCount>1</FiringModeCount>
        <PauseBeforeReload>45</PauseBeforeReload>
        <ReleaseDelay>0</ReleaseDelay>
        <Flags>TwoHanded Explosive</Flags>
        <FiringModes>
            <AIFiringMode>
                <Flags>NoWildShots</Flags>
                <InverseDirection>1 0 0 0 1 0 0 0 1 0 0 0</InverseDirection>
                <Direction>1 0 0</Direction>
                <Origin>0 0 1.1</Origin>
                <PredictionSpeed>150</PredictionSpeed>
                <MaxInaccuracyAngle>0</MaxInaccuracyAngle>
                <AimRadius>0.5</AimRadius>
                <AISoundRadius>800</AISoundRadius>
                <MinShootingDistance>0</MinShootingDistance>
                <MaxShootingDistance>0</MaxShootingDistance>
                <MaxStartleMisses>5</MaxStartleMisses>
                <SkillIndex>7</SkillIndex>
                <FightTimer>0</FightTimer>
                <ProjectileSpeed>0</ProjectileSpeed>
                <ProjectileGravity>0</ProjectileGravity>
                <FireSpreadLength>0</FireSpreadLength>
                <FireSpreadWidth>0</FireSpreadWidth>
                <FireSpreadSkew>0</FireSpreadSkew>
            </AIFiringMode>
            <AIFiringMode>
                <Flags></Flags>
                <InverseDirection>0 0 0 0 0 0 0 0 0 0 0 0</InverseDirection>
                <Direction>0 0 0</Direction>
                <Origin>0 0 0</Origin>
                <PredictionSpeed>0</PredictionSpeed>
                <MaxInaccuracyAngle>0</MaxInaccuracyAngle>
                <AimRadius>0</AimRadius>
                <AISoundRadius>0</AISoundRadius>
                <MinShootingDistance>0</MinShootingDistance>
                <MaxShootingDistance>0</MaxShootingDistance>
                <MaxStartleMisses>0</MaxStartleMisses>
                <SkillIndex>0</SkillIndex>
                <FightTimer>0</FightTimer>
                <ProjectileSpeed>0</ProjectileSpeed>
                <ProjectileGravity>0</ProjectileGravity>
                <FireSpreadLength>0</FireSpreadLength>
                <FireSpreadWidth>0</FireSpreadWidth>
                <FireSpreadSkew>0</FireSpreadSkew>
            </AIFiringMode>
        </FiringModes>
        <Particles>
            <ONWCParticle>
                <Transform>0 -1 0 1 0 0 0 0 1 5 0 1.1</Transform>
                <ParticleClass>ar_swarm_e01</ParticleClass>
                <UsedAmmo>1</UsedAmmo>
                <ShotDelay>100</ShotDelay>
                <RoughJusticeShotDelay>100</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0.173648 -0.984808 0 0.984808 0.173648 0 0 0 1 4.92404 0.86824 1.1</Transform>
                <ParticleClass>ar_swarm_e01</ParticleClass>
                <UsedAmmo>1</UsedAmmo>
                <ShotDelay>100</ShotDelay>
                <RoughJusticeShotDelay>100</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>-0.173648 -0.984808 0 0.984808 -0.173648 0 0 0 1 4.92404 -0.86824 1.1</Transform>
                <ParticleClass>ar_swarm_e01</ParticleClass>
                <UsedAmmo>1</UsedAmmo>
                <ShotDelay>100</ShotDelay>
                <RoughJusticeShotDelay>100</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0.34202 -0.939693 0 0.939693 0.34202 0 0 0 1 4.698465 1.7101 1.1</Transform>
                <ParticleClass>ar_swarm_e01</ParticleClass>
                <UsedAmmo>1</UsedAmmo>
                <ShotDelay>100</ShotDelay>
                <RoughJusticeShotDelay>100</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0 0 0 0 0 0 0 0 0 0 0 0</Transform>
                <ParticleClass></ParticleClass>
                <UsedAmmo>0</UsedAmmo>
                <ShotDelay>0</ShotDelay>
                <RoughJusticeShotDelay>0</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0 0 0 0 0 0 0 0 0 0 0 0</Transform>
                <ParticleClass></ParticleClass>
                <UsedAmmo>0</UsedAmmo>
                <ShotDelay>0</ShotDelay>
                <RoughJusticeShotDelay>0</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0 0 0 0 0 0 0 0 0 0 0 0</Transform>
                <ParticleClass></ParticleClass>
                <UsedAmmo>0</UsedAmmo>
                <ShotDelay>0</ShotDelay>
                <RoughJusticeShotDelay>0</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0 0 0 0 0 0 0 0 0 0 0 0</Transform>
                <ParticleClass></ParticleClass>
                <UsedAmmo>0</UsedAmmo>
                <ShotDelay>0</ShotDelay>
                <RoughJusticeShotDelay>0</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0 0 0 0 0 0 0 0 0 0 0 0</Transform>
                <ParticleClass></ParticleClass>
                <UsedAmmo>0</UsedAmmo>
                <ShotDelay>0</ShotDelay>
                <RoughJusticeShotDelay>0</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0 0 0 0 0 0 0 0 0 0 0 0</Transform>
                <ParticleClass></ParticleClass>
                <UsedAmmo>0</UsedAmmo>
                <ShotDelay>0</ShotDelay>
                <RoughJusticeShotDelay>0</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0 0 0 0 0 0 0 0 0 0 0 0</Transform>
                <ParticleClass></ParticleClass>
                <UsedAmmo>0</UsedAmmo>
                <ShotDelay>0</ShotDelay>
                <RoughJusticeShotDelay>0</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0 0 0 0 0 0 0 0 0 0 0 0</Transform>
                <ParticleClass></ParticleClass>
                <UsedAmmo>0</UsedAmmo>
                <ShotDelay>0</ShotDelay>
                <RoughJusticeShotDelay>0</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0 0 0 0 0 0 0 0 0 0 0 0</Transform>
                <ParticleClass></ParticleClass>
                <UsedAmmo>0</UsedAmmo>
                <ShotDelay>0</ShotDelay>
                <RoughJusticeShotDelay>0</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0 0 0 0 0 0 0 0 0 0 0 0</Transform>
                <ParticleClass></ParticleClass>
                <UsedAmmo>0</UsedAmmo>
                <ShotDelay>0</ShotDelay>
                <RoughJusticeShotDelay>0</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0 0 0 0 0 0 0 0 0 0 0 0</Transform>
                <ParticleClass></ParticleClass>
                <UsedAmmo>0</UsedAmmo>
                <ShotDelay>0</ShotDelay>
                <RoughJusticeShotDelay>0</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
            <ONWCParticle>
                <Transform>0 0 0 0 0 0 0 0 0 0 0 0</Transform>
                <ParticleClass></ParticleClass>
                <UsedAmmo>0</UsedAmmo>
                <ShotDelay>0</ShotDelay>
                <RoughJusticeShotDelay>0</RoughJusticeShotDelay>
                <ActiveFrames>0</ActiveFrames>
                <TriggeredBy>0</TriggeredBy>
                <DelayBeforeFiring>0</DelayBeforeFiring>
            </ONWCParticle>
        </Particles>
        <EmptyWeaponSound>dk_empty</EmptyWeaponSound>
        <Glow></Glow>
        <GlowAmmo></GlowAmmo>
        <GlowTextureScale>1 1</GlowTextureScale>
        <PickupHandleOffset>0 0 0</PickupHandleOffset>
        <HoveringHeight>1.5</HoveringHeight>
    </ONWC>
</Oni>