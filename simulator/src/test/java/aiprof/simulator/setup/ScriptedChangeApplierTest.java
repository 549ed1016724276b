package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.game.AlertLevel;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.game.Team;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.InputFile;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptedChangeApplierTest {
    private static final Workspace LEVEL =
            Workspace.load(List.of(TestData.LEVEL.resolve("xml")), List.of(TestData.GAME_XML));

    @Test
    void appliesWhatFollowsTheOnlySpawn() {
        Fighter boss = fighter("harbour_boss", """
                func main
                {
                    if (save_point eq 0)
                    {
                        ai2_spawn harbour_boss
                        chr_set_health harbour_boss 333
                        chr_giveweapon harbour_boss dk_plasma
                        chr_changeteam harbour_boss TCTF
                        chr_givepowerup harbour_boss shield
                        chr_givepowerup harbour_boss ammo 2
                        chr_unkillable harbour_boss 0
                        ai2_setalert harbour_boss combat
                        ai2_makedeaf harbour_boss 1
                        ai2_makeblind harbour_boss 1
                        chr_unstoppable harbour_boss 1
                    }
                    chr_set_health harbour_boss 5
                }
                """);
        CompiledFighter compiled = CompiledFighter.of(boss, FightSettings.usual(0));

        assertThat(compiled.combatant().physique().traits().startHealth()).isEqualTo(333);
        assertThat(compiled.combatant().physique().traits().health()).isNotEqualTo(333);
        assertThat(compiled.combatant().physique().traits().shield()).isEqualTo(100);
        assertThat(compiled.mind().senses().earshot()).isZero();
        assertThat(compiled.mind().senses().vision().centralDistance()).isZero();
        assertThat(compiled.mind().senses().initialAlert()).isEqualTo(AlertLevel.Combat);
        assertThat(boss.weapon().orElseThrow().displayName()).isEqualTo("dk_plasma");
        assertThat(boss.spawn().team().or(Team.Syndicate)).isEqualTo(Team.TCTF);
        assertThat(boss.spawn().inventory().ammo().use().get()).isEqualTo(5);
        assertThat(boss.spawn().flags().has(SpawnFlag.Unkillable)).isFalse();
        assertThat(boss.notes())
                .anyMatch(note -> note.contains("chr_set_health harbour_boss 333 (main.bsl:6)"))
                .anyMatch(note ->
                        note.endsWith("leaves out: chr_unstoppable (main.bsl:15) and chr_set_health (main.bsl:17)."));
    }

    @Test
    void appliesItsSpawnFunctionByTheNameThatTheGamePasses() {
        Fighter sniper = fighter(
                "crane_sniper",
                "func main {} func sniper_ready(string name) { chr_set_health(name, 7); chr_boss_shield(name); }");

        assertThat(sniper.scripted().effects()).containsExactly("HEALTH=7", "BOSS_SHIELD=1");
    }

    @Test
    void namesWhatItTakesForGranted() {
        assertThat(fighter("crane_sniper", "func sniper_ready(string name) { chr_givepowerup(name, cell); }")
                        .notes())
                .anyMatch(note -> note.contains("taken to gain 1 energy cell"));
        assertThat(fighter("crane_sniper", "func main {}").notes())
                .anyMatch(note -> note.contains("'sniper_ready' was not supplied"));
    }

    @Test
    void aWeaponThatTheUserChoosesComesFirst() {
        String script = "func main { ai2_spawn(harbour_boss); chr_giveweapon(harbour_boss, dk_plasma); }";

        assertThat(fighter("harbour_boss,weapon=dk_pistol", script)
                        .weapon()
                        .orElseThrow()
                        .displayName())
                .isEqualTo("dk_pistol");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sleep 1; chr_set_health(harbour_boss, 9);",
                "if (save_point) chr_set_health(harbour_boss, 9);",
                "chr_set_health(harbour_boss, save_point);",
                "chr_set_health(harbour_boss, 9); ai2_spawn(harbour_boss, force);",
                "typo(); chr_set_health(harbour_boss, 9);",
                "chr_set_health(harbour_boss, 9);;",
                "schedule chr_set_health(harbour_boss, 9) at 60;",
                "ai2_makeblind(harbour_boss, 1); sleep 60; ai2_makeblind(harbour_boss, 0);",
                "chr_giveweapon(harbour_boss, no_such_gun);",
                "var string boss = harbour_boss; chr_set_health(boss, 9);",
                "buff(harbour_boss); } func buff(string a) { more(1, a); } func more(int b, string c) { chr_set_health(c, 9);",
                "} var string boss = \"harbour_boss\"; func other { chr_invincible(boss, 1);",
                "ai2_kill(except, clerk);",
                "ai2_blind = 1;"
            })
    void whatIsNotSureIsOnlyNamed(String statements) {
        Fighter boss = fighter("harbour_boss", "func main { ai2_spawn(harbour_boss); " + statements + " }");

        assertThat(boss.scripted().applied()).isEmpty();
        assertThat(boss.notes()).anyMatch(note -> note.contains("leaves out") && note.contains("main.bsl:1"));
    }

    private static Fighter fighter(String name, String script) {
        List<WorkspaceEntry> sources = new ArrayList<>(LEVEL.sources());
        sources.addAll(WorkspaceEntry.of(InputFile.inMemory("bsl/dock/main.bsl", script), false));
        return new FighterResolver(LEVEL.withSources(sources)).fighter(name);
    }
}
