package aiprof.model.mechanics.weapon;

import static aiprof.model.testing.ParticleText.flying;
import static aiprof.model.testing.ParticleText.named;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.format.index.BaseIndexWriter;
import aiprof.model.mechanics.particle.DamageAction;
import aiprof.model.mechanics.particle.EmitterSpec;
import aiprof.model.mechanics.particle.ParticleValue;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.testing.ParticleText;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiringModeParticlesTest {
    @Test
    void followsTheMuzzleParticleToTheGrenade() {
        FiringModeParticles launcher = firing(Workspaces.game(), "dk_launcher");
        EmitterSpec shot = launcher.shot().orElseThrow();

        assertThat(shot.child().name()).isEqualTo("dk_launcher_p01");
        assertThat(shot.speed()).isEqualTo(ParticleValue.of(200));
        assertThat(shot.whySpeedVaries()).isEmpty();
        assertThat(shot.child().gravity()).isEqualTo(0.5);
        assertThat(launcher.chain().damages())
                .extracting(damage -> damage.points().mean())
                .containsExactly(10.0, 40.0);
        assertThat(launcher.chain().widestBlast()).isEqualTo(24);
    }

    @Test
    void aVariableHasTheRangeOfItsFirstValue() {
        assertThat(firing(Workspaces.game(), "dk_plasma").chain().damages())
                .extracting(DamageAction::points)
                .containsExactly(new ParticleValue(22, 2, false, 0));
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

        assertThat(firing(mod, "dk_pistol").shot().flatMap(EmitterSpec::whySpeedVaries))
                .contains(reason);
    }

    @Test
    void findsTheBlastOfAChildAndSurvivesALoop() {
        FiringModeParticles pistol = pistolWith(
                flying("dk_pistol_p01").emitter("burst", 0).on("HitWall", "EmitParticles 0 1", "Die"),
                named("burst").emitter("dk_pistol_p01", 0).on("Create", "DamageBlast 9 0 0 20", "EmitParticles 0 1"));

        assertThat(pistol.shot().orElseThrow().child().name()).isEqualTo("dk_pistol_p01");
        assertThat(pistol.chain().widestBlast()).isEqualTo(20);
        assertThat(pistol.flood()).isEmpty();
    }

    @Test
    void namesWhatIsNotPlayedOnAHarmfulPathOnly() {
        FiringModeParticles pistol = pistolWith(
                flying("dk_pistol_p01", "StopIfSlow 5", "AnimateLoop glow", "AnimateRandom power", "RotateY 0 90 0")
                        .variable("glow", 0)
                        .variable("power", 5)
                        .attractor("Tag")
                        .on("HitCharacter", "DamageChar power", "ImpactEffect x", "CollisionEffect smoke"),
                named("smoke").on("Update", "KillBeyondPoint"));

        assertThat(pistol.chain().unplayed())
                .containsExactly(
                        "the attractor target Tag in dk_pistol_p01",
                        "StopIfSlow in dk_pistol_p01",
                        "AnimateRandom in dk_pistol_p01");
    }

    @ParameterizedTest
    @CsvSource({
        "Flags None, Start, EmitActivate 0, true",
        "Flags InitiallyOn, Start, Hide, true",
        "Rate Continous 0, Start, EmitActivate 0, true",
        "Rate Continous 0.0002, Start, EmitActivate 0, true",
        "Rate Continous 0.0002, Start, Hide, false",
        "Rate Continous 0.002, Start, EmitActivate 0, false",
        "Copies 5000, Pulse, EmitParticles 0 1, true",
        "Flags IncreaseParticleCount TurnOffAtTreshold, Start, EmitActivate 0, false",
        "Flags InitiallyOn, Update, EmitDeactivate 0, false",
        "Rate Continous 0.05, Start, EmitActivate 0, false",
        "Flags None, Pulse, EmitParticles 0 1, false"
    })
    void findsAFlood(String setting, String event, String action, boolean floods) {
        ParticleText muzzle =
                named("dk_pistol_e01").emitter("dk_pistol_p01", 1200, setting).on(event, action);

        assertThat(pistolWith(muzzle).flood().isPresent()).isEqualTo(floods);
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, true"})
    void aClassThatMultipliesIsAFlood(int copies, boolean floods) {
        ParticleText cell = flying("dk_pistol_p01")
                .option("Lifetime", 0.1)
                .emitter("dk_pistol_p01", 10, "Copies " + copies)
                .on("Die", "EmitParticles 0 1");

        assertThat(pistolWith(cell).flood().isPresent()).isEqualTo(floods);
    }

    @Test
    void aBinaryClassAndItsIndexCanStartWithAnUpdateActionSwitchedOff(@TempDir Path mod, @TempDir Path elsewhere)
            throws IOException {
        String file = "BINA3RAPdk_launcher_p01.oni";
        byte[] bytes =
                Files.readAllBytes(TestData.GAME.resolve("oni/level0_Final").resolve(file));
        int particle = new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf("3RAP");
        bytes[particle + 20] = 0b10;
        Files.write(mod.resolve(file), bytes);

        Workspace workspace = Workspace.load(List.of(mod), List.of(TestData.GAME_XML));

        var writer = new BaseIndexWriter(true);
        workspace.modEntries().forEach(entry -> writer.add(entry.name(), entry.level(), entry::resource));
        Workspaces.game().modEntries().forEach(entry -> writer.add(entry.name(), entry.level(), entry::resource));
        Path index = Files.writeString(elsewhere.resolve("game.index"), writer.text());
        Path weapon = TestData.level0("ONWCdk_launcher.xml");

        assertThat(List.of(workspace, Workspace.load(List.of(weapon), List.of(index))))
                .allSatisfy(loaded -> assertThat(firing(loaded, "dk_launcher")
                                .shot()
                                .orElseThrow()
                                .child()
                                .gravity())
                        .isZero());
    }

    @Test
    void namesTheParticlesThatAreMissing() {
        Workspace mod = Workspaces.of("ONWCdk_pistol.xml", TestData.read(TestData.level0("ONWCdk_pistol.xml")));

        assertThat(firing(mod, "dk_pistol").missing()).containsExactly("dk_pistol_e01");
        assertThat(FiringModeParticles.attachment(weapon(mod, "dk_pistol"), 1)).isEmpty();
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

    private static FiringModeParticles pistolWith(ParticleText... classes) {
        return firing(Workspaces.overGame(ParticleText.files(classes)), "dk_pistol");
    }

    private static WeaponClass weapon(Workspace workspace, String name) {
        return workspace.scope().named(WeaponClass.class, name).found().orElseThrow();
    }

    private static FiringModeParticles firing(Workspace workspace, String name) {
        return FiringModeParticles.of(weapon(workspace, name), 0, workspace.scope())
                .orElseThrow();
    }
}
