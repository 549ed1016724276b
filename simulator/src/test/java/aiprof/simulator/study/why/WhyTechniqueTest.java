package aiprof.simulator.study.why;

import static aiprof.simulator.study.why.WhySymptomTest.ask;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhyTechniqueTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            guard_unarmed | Jab       | Health=80                               | none           | 40
            guard_unarmed | Jab       | Technique[Jab]/Weight=0                 | weight-zero    | 40
            guard_unarmed | Haymaker  | Health=80                               | other-melee-id | 10
            guard_unarmed | Advance   | Health=80                               | needs-group    | <Technique>
            guard_unarmed | Roll back | Notice=0                                | never-dodges   | 80
            guard_unarmed | Hip throw | Technique[Hip throw]/RepeatDelay=60000  | cooling-down   | 300
            guard_pistol  | Jab       | Health=80                               | never-in-melee | HoldAndFire
            """)
    void namesTheObstacleAndAChangeThatHelped(
            String name, String technique, String edit, String obstacle, String text) {
        WhyAnswer answer = ask(
                        technique,
                        Workspaces.game(),
                        name,
                        name.equals("guard_pistol") ? "sniper_plasma" : "brawler",
                        edit)
                .get(0);

        assertThat(answer.obstacle()).isEqualTo(obstacle);
        assertThat(answer.origin().text()).as(answer.advice()).isEqualTo(text);
        assertThat(answer.advice().isEmpty()).isEqualTo(answer.effect().isEmpty());
        assertThat(answer.effect().stream()).allMatch(effect -> effect.gain().low() > 0);
    }

    @Test
    void aNonCombatantIsToldOfItsFlag() {
        WhyAnswer answer = ask("Jab", Workspaces.game(), "guard_unarmed", "brawler", "CHAR/Flags=NonCombatant")
                .get(0);

        assertThat(answer.message()).contains("NonCombatant");
        assertThat(answer.advice()).startsWith("Change Flags from NonCombatant");
    }

    @Test
    void adviceThatDoesNotHelpIsNotGiven() {
        String melee =
                "<MELE><Name>Odd</Name><Attacks><Technique><Name>Empty</Name><Moves></Moves></Technique><Technique><Moves><Attack Type=\"P\" /></Moves></Technique></Attacks></MELE>";

        WhyAnswer answer =
                ask("Empty", Workspaces.of("odd.xml", melee), "Odd", "default").get(0);

        assertThat(answer.obstacle()).isEqualTo("no-moves");
        assertThat(answer.advice()).isEmpty();
        assertThat(answer.effect()).isEmpty();
    }

    @Test
    void findsAHiddenProfileAndAMissingAnimation() {
        String melee =
                "<MELE><MeleeId>10</MeleeId><Name>Local</Name><Attacks><Technique><Name>Punch</Name><Moves><Attack Type=\"P\" /></Moves></Technique><Technique><Name>Back kick</Name><Moves><Attack Type=\"KB\" /></Moves></Technique></Attacks></MELE>";
        Workspace mod = Workspaces.overGame("level1_Final/local.xml", melee);

        WhyAnswer hidden = ask("jab", mod, "guard_unarmed", "default").get(0);

        assertThat(hidden.obstacle()).isEqualTo("hidden-profile");
        assertThat(hidden.effect()).isPresent();
        assertThat(ask("Back kick", mod, "guard_unarmed", "default").get(0).obstacle())
                .isEqualTo("missing-animation");
        assertThatThrownBy(() -> ask("Pnch", mod, "guard_unarmed", "guard_unarmed"))
                .hasMessageContaining("Did you mean 'Punch'?");
    }

    @Test
    void aMissingAnimationIsNamedAtItsMove() {
        WhyAnswer answer = ask("Haymaker", Workspaces.game(), "guard_unarmed,melee=11", "default")
                .get(0);

        assertThat(answer.obstacle()).isEqualTo("missing-animation");
        assertThat(answer.origin().text()).as(answer.advice()).isEqualTo("<Attack Type=\"CS_P\" />");
    }

    @Test
    void anAnimationOfALaterLevelIsNamedAtItsFirstLevel() throws IOException {
        PlantedCause cause = PlantedCause.of("TRAMDOCKCOMkick_low::FirstLevel=2", false);

        WhyAnswer answer =
                ask("Sweep", cause.workspace(), "guard_unarmed", "brawler").get(0);

        assertThat(answer.message()).contains("FirstLevel");
        assertThat(answer.origin()).hasToString(cause.place());
    }

    @Test
    void aCapitalAsksForTheTechniqueOfASymptomsName() {
        assertThat(ask("Throw", Workspaces.game(), "default", "brawler").get(0).technique())
                .isEqualTo("Throw");
    }
}
