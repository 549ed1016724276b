package aiprof.model.mechanics.weapon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriggerPullEffectsTest {
    private static final String BLAST =
            "<DamageBlast><Damage>9</Damage><StunDamage>0</StunDamage><KnockBack>0</KnockBack><Radius>20</Radius></DamageBlast>";

    @Test
    void followsTheMuzzleParticleToTheGrenade() {
        ProjectileEmission shot =
                firing(Workspaces.game(), "dk_launcher").shot().orElseThrow();
        ProjectileSpec grenade = shot.projectile();

        assertThat(grenade.name()).isEqualTo("dk_launcher_p01");
        assertThat(shot.speed()).isEqualTo(RandomQuantity.of(200));
        assertThat(shot.whySpeedVaries()).isEmpty();
        assertThat(shot.cone()).isEqualTo(new SpreadCone(0.5, 1, 0.5));
        assertThat(grenade.flight().gravity()).isEqualTo(0.5);
        assertThat(grenade.onWall().damages())
                .extracting(DamageAction::blast)
                .containsExactly(new DamageAction.Blast(24, 1));
        assertThat(grenade.onCharacter().damages())
                .extracting(damage -> damage.points().mean())
                .containsExactly(10.0, 40.0);
        assertThat(grenade.onCharacter().fate()).isEqualTo(ParticleEffect.Fate.DIES);
    }

    @Test
    void resolvesAVariableToItsRandomRange() {
        ProjectileSpec bolt =
                firing(Workspaces.game(), "dk_plasma").shot().orElseThrow().projectile();

        assertThat(bolt.onCharacter().damages().get(0).points()).isEqualTo(RandomQuantity.between(20, 24));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "e01 | <Speed>1200</Speed> | <Speed><Random Min='900' Max='1500' /></Speed> | its speed is drawn from a range",
                "e01 | <Variables />(?s)(.*)<Speed>1200 | <Variables><Float Name='fast'>9</Float></Variables>$1<Speed>fast | its speed is a variable",
                "e01 | <Flags /> | <Flags>EmitWithParentVelocity</Flags> | the shooter's velocity is added to it",
                "p01 | <MoveLine /> | <MoveResistance><Resistance>1</Resistance></MoveResistance> | MoveResistance changes its velocity in flight"
            })
    void saysWhyThereIsNoSingleSpeed(String particle, String from, String to, String reason) {
        String file = "BINA3RAPdk_pistol_" + particle + ".xml";
        Workspace mod =
                Workspaces.overGame(file, TestData.read(TestData.level0(file)).replaceAll(from, to));

        assertThat(firing(mod, "dk_pistol").shot().flatMap(ProjectileEmission::whySpeedVaries))
                .contains(reason);
    }

    @Test
    void findsTheBlastOfAChildAndSurvivesALoop() {
        Workspace mod = Workspaces.overGame(
                "BINA3RAPdk_pistol_p01.xml",
                particle(
                        "burst",
                        "<HitWall><Explode /></HitWall><Explode><Explode /><EmitActivate><Emitter>0</Emitter></EmitActivate><Die /></Explode>"),
                "BINA3RAPburst.xml",
                particle(
                        "dk_pistol_p01",
                        "<Create>" + BLAST + "<EmitActivate><Emitter>0</Emitter></EmitActivate></Create>"));

        ParticleEffect onWall =
                firing(mod, "dk_pistol").shot().orElseThrow().projectile().onWall();

        assertThat(onWall.emissions()).hasSize(1);
        assertThat(onWall.emissions().get(0).projectile().onCreation().damages())
                .hasSize(1);
        assertThat(onWall.emissions().get(0).projectile().onCreation().emissions())
                .isEmpty();
    }

    @Test
    void namesTheParticlesThatAreMissing() {
        Workspace mod = Workspaces.of("ONWCdk_pistol.xml", TestData.read(TestData.level0("ONWCdk_pistol.xml")));

        assertThat(firing(mod, "dk_pistol").missing()).containsExactly("dk_pistol_e01");
        assertThat(TriggerPullEffects.attachment(weapon(mod, "dk_pistol"), 1)).isEmpty();
    }

    @Test
    void theMuzzleOffsetIsWhatOriginShouldBe() {
        MuzzleTransform muzzle =
                MuzzleTransform.of(firing(Workspaces.game(), "dk_launcher").attachment());

        assertThat(muzzle.barrel().degreesFrom(new MuzzleTransform.Triple(1, 0, 0)))
                .isZero();
        assertThat(muzzle.offset().minus(new MuzzleTransform.Triple(0, 0, 1.1f)).length())
                .isZero();
    }

    @Test
    void reachRunsFromHalfTheMinimumToTheEndOfTheArc() {
        var launcher = new FiringDistances(
                weapon(Workspaces.game(), "dk_launcher").firingModes().get(0));
        var pistol = new FiringDistances(
                weapon(Workspaces.game(), "dk_pistol").firingModes().get(0));

        assertThat(launcher.nearest()).isEqualTo(35);
        assertThat(launcher.farthest()).isCloseTo(816.33, within(0.01));
        assertThat(pistol.farthest()).isEqualTo(400);
    }

    private static String particle(String emitted, String events) {
        return "<Oni><Particle><Emitters><Emitter><Class>%s</Class><Probability>1</Probability></Emitter></Emitters><Events>%s</Events></Particle></Oni>"
                .formatted(emitted, events);
    }

    private static WeaponClass weapon(Workspace workspace, String name) {
        return workspace.scope().named(WeaponClass.class, name).found().orElseThrow();
    }

    private static TriggerPullEffects firing(Workspace workspace, String name) {
        return TriggerPullEffects.of(weapon(workspace, name), 0, workspace.scope())
                .orElseThrow();
    }
}
