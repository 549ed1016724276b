<?xml version="1.0" encoding="utf-8"?>
<Oni>
    <Particle Name="ar_cluster_e01">
        <Options>
            <Lifetime>0</Lifetime>
            <DisableDetailLevel>Never</DisableDetailLevel>
            <Decorative>false</Decorative>
            <CollideWithWalls>false</CollideWithWalls>
            <CollideWithChars>false</CollideWithChars>
            <InitiallyHidden>false</InitiallyHidden>
            <DrawAsSky>false</DrawAsSky>
            <DontAttractThroughWalls>false</DontAttractThroughWalls>
            <ExpireOnCutscene>false</ExpireOnCutscene>
            <DieOnCutscene>false</DieOnCutscene>
            <LockPositionToLink>false</LockPositionToLink>
            <CollisionRadius>0</CollisionRadius>
            <AIDodgeRadius>0</AIDodgeRadius>
            <AIAlertRadius>0</AIAlertRadius>
            <FlyBySoundName />
        </Options>
        <Properties>
            <HasVelocity>false</HasVelocity>
            <HasOrientation>true</HasOrientation>
            <HasPositionOffset>false</HasPositionOffset>
            <HasAttachmentMatrix>true</HasAttachmentMatrix>
            <HasUnknown>false</HasUnknown>
            <HasDecalState>false</HasDecalState>
            <HasTextureStartTick>false</HasTextureStartTick>
            <HasTextureTick>false</HasTextureTick>
            <HasDamageOwner>true</HasDamageOwner>
            <HasContrailData>false</HasContrailData>
            <HasLensFlareState>false</HasLensFlareState>
            <HasAttractor>false</HasAttractor>
            <HasCollisionCache>false</HasCollisionCache>
        </Properties>
        <Appearance>
            <DisplayType>Sprite</DisplayType>
            <TexGeom>dk_spark</TexGeom>
            <Invisible>true</Invisible>
            <IsContrailEmitter>false</IsContrailEmitter>
            <ScaleToVelocity>false</ScaleToVelocity>
            <Scale>1</Scale>
            <UseSeparateYScale>false</UseSeparateYScale>
            <YScale>1</YScale>
            <Rotation>0</Rotation>
            <Alpha>1</Alpha>
            <XOffset>0</XOffset>
            <XShorten>0</XShorten>
            <UseSpecialTint>false</UseSpecialTint>
            <Tint>255 255 255</Tint>
            <FadeOutOnEdge>false</FadeOutOnEdge>
            <OneSidedEdgeFade>false</OneSidedEdgeFade>
            <EdgeFadeMin>0</EdgeFadeMin>
            <EdgeFadeMax>0</EdgeFadeMax>
            <MaxContrailDistance>0</MaxContrailDistance>
            <LensFlare>false</LensFlare>
            <LensFlareDistance>0</LensFlareDistance>
            <LensFlareFadeInFrames>0</LensFlareFadeInFrames>
            <LensFlareFadeOutFrames>0</LensFlareFadeOutFrames>
            <DecalFullBrightness>false</DecalFullBrightness>
            <MaxDecals>100</MaxDecals>
            <DecalFadeFrames>60</DecalFadeFrames>
            <DecalWrapAngle>60</DecalWrapAngle>
        </Appearance>
        <Attractor>
            <Target>None</Target>
            <Selector>Distance</Selector>
            <Class />
            <MaxDistance>150</MaxDistance>
            <MaxAngle>30</MaxAngle>
            <AngleSelectMin>3</AngleSelectMin>
            <AngleSelectMax>3</AngleSelectMax>
            <AngleSelectWeight>3</AngleSelectWeight>
        </Attractor>
        <Variables />
        <Emitters>
            <Emitter>
                <Class>ar_cluster_p01</Class>
                <Flags />
                <TurnOffTreshold>0</TurnOffTreshold>
                <Probability>1</Probability>
                <Copies>1</Copies>
                <LinkTo />
                <Rate>
                    <Instant />
                </Rate>
                <Position>
                    <Point />
                </Position>
                <Direction>
                    <Straight />
                </Direction>
                <Speed>
                    <Uniform>
                        <Speed>200</Speed>
                    </Uniform>
                </Speed>
                <Orientation>Velocity</Orientation>
                <OrientationUp>WorldPosY</OrientationUp>
            </Emitter>
        </Emitters>
        <Events>
            <Pulse>
                <EmitParticles>
                    <Emitter>0</Emitter>
                    <Particles>1</Particles>
                </EmitParticles>
            </Pulse>
            <Stop>
                <SuperBallTrigger>
                    <Emitter>0</Emitter>
                    <FuseTime>0.25</FuseTime>
                </SuperBallTrigger>
            </Stop>
        </Events>
    </Particle>
</Oni>