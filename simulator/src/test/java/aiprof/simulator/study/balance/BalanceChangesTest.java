package aiprof.simulator.study.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import aiprof.model.format.index.BaseIndexWriter;
import aiprof.model.profile.ProfileKind;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.InputFileFinder;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.simulator.setup.Fighter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every change is fought, settles its fights, or is listed as not measured. */
class BalanceChangesTest {
    private static final String GUARD = "ONCCdock_guard.xml";
    private static final String PISTOL = "ONWCdk_pistol.xml";
    private static final String UNAWARE = "UNAWARE_FROM_AFAR UNAWARE_FROM_THE_SIDE UNAWARE_FROM_BEHIND";

    private final EditedGame mod = new EditedGame();

    @ParameterizedTest
    @CsvSource({
        "BINA3RAPdk_pistol_p01.xml,Damage,guard_pistol guard_charger sniper_pistol",
        "TRAMDKHVCOMthrow_fw_k_tgt.xml,Points,brawler boss_launcher boss_unarmed",
        "ONWCdk_plasma.xml,MaxShots,sniper_plasma",
        "ONCCdock_guard.xml,Health,player guard_pistol guard_charger guard_unarmed",
        "BINACJBOMelee Profile.xml,Notice,guard_pistol guard_charger guard_unarmed"
    })
    void aChangeReachesJustThoseWhoDependOnIt(String file, String tag, String fighters) {
        BalanceChanges changes = mod.set(file, tag + "=3").changes();

        assertThat(names(changes)).containsExactlyInAnyOrder(fighters.split(" "));
        assertThat(changes.unmeasured()).isEmpty();
        assertThat(changes.decisive()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "ONCCdock_brawler.xml,Health=5,brawler,DUEL",
        "ONCCdock_brawler.xml,CentralDistance=24,brawler,DUEL " + UNAWARE,
        "ONCCdock_brawler.xml,EarshotRadius=0,brawler,DUEL " + UNAWARE,
        "ONCCdock_guard.xml,DodgeTimeScale=9,guard_unarmed,DUEL AGAINST_A_GUN",
        "ONCCdock_guard.xml,DodgeTimeScale=9,guard_pistol,DUEL AGAINST_A_GUN",
        "ONCCdock_guard.xml,EarshotRadius=0,player,DUEL",
        "ONWCdk_plasma.xml,AISoundRadius=1,sniper_plasma,DUEL IN_AMBUSH",
        "BINACJBOMelee Profile.xml,Group=0,guard_unarmed,DUEL OUTNUMBERED IN_A_GROUP",
        "BINACJBOCombat.xml,SearchDistance=7,guard_pistol,DUEL WAREHOUSE ROOFTOP"
    })
    void aChangeIsFoughtWhereItCanShow(String file, String values, String fighter, String scenarios) {
        assertThat(fighter(mod.set(file, values).changes(), fighter).scenarios())
                .map(BalanceScenario::name)
                .containsExactly(scenarios.split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "AIRateOfFire=7,one,two",
        "Texture=TXMPother,one,two",
        "DazedMinFrames=77,one two,''",
        "FightModeTimer=oops,one two,''",
        "Animations=TRACdock_heavy_animations,one two,''"
    })
    void classesShareTheirMatchesOnlyIfNoFightCanTellThemApart(String difference, String fought, String alike) {
        String guard = TestData.read(TestData.level0(GUARD));
        Workspace before = mod.add("level0_Final/ONCCone.xml", guard)
                .add("level0_Final/ONCCtwo.xml", guard)
                .set("ONCCtwo.xml", difference)
                .workspace();
        mod.set("ONCCone.xml", "Health=5").set("ONCCtwo.xml", "Health=5");

        BalanceChanges changes = EditedGame.changes(before, mod.workspace());

        assertThat(names(changes)).containsExactly(fought.split(" "));
        assertThat(String.join(" ", fighter(changes, "one").namesOfAlike())).isEqualTo(alike);
    }

    @ParameterizedTest
    @CsvSource({
        "Name=twin,true",
        "Flags=NotInitiallyPresent,true",
        "Class=lookalike,true",
        "Flags=InfiniteAmmo,false",
        "AdditionalHealth=7,false"
    })
    void charactersShareTheirMatchesOnlyIfNoFightCanTellThemApart(String difference, boolean shared) {
        Workspace before = withTwinOfGuard()
                .add("level0_Final/ONCClookalike.xml", TestData.read(TestData.level0(GUARD)))
                .character("twin", difference)
                .workspace();

        BalanceChanges changes = EditedGame.changes(
                before, mod.set("ONWCdk_pistol.xml", "MaxShots=3").workspace());

        assertThat(fighter(changes, "guard_pistol").namesOfAlike().contains("twin"))
                .isEqualTo(shared);
        assertThat(names(changes).contains("twin")).isEqualTo(!shared);
    }

    @Test
    void aFighterThatNeedsValuesWhichTheIndexLacksIsNotFoughtIfAChangeMayReachIt(@TempDir Path folder)
            throws IOException {
        List<InputFile> index = namesOfLevel0(folder);
        Workspace before = mod.set(PISTOL, "MaxShots=3")
                .edit(EditedGame.CHARACTERS, text -> text)
                .workspace(index);
        Workspace otherBrawler = mod.character("brawler", "AdditionalHealth=5").workspace(index);
        Workspace otherPistol = mod.set(PISTOL, "MaxShots=4").workspace(index);

        assertThat(notFought(before, otherBrawler)).containsExactly("CHAR brawler (level 1)");
        assertThat(notFought(otherBrawler, otherPistol)).contains("CHAR guard_pistol (level 1)");
    }

    @Test
    void theGamesOwnCharactersAreNotListedForWhatTheIndexLacks(@TempDir Path folder) throws IOException {
        List<InputFile> base = new ArrayList<>(namesOfLevel0(folder));
        base.add(InputFile.inMemory(
                EditedGame.CHARACTERS, TestData.read(TestData.GAME_XML.resolve(EditedGame.CHARACTERS))));
        Workspace before = mod.set(PISTOL, "MaxShots=3").workspace(base);

        assertThat(notFought(before, mod.set(PISTOL, "MaxShots=4").workspace(base)))
                .noneMatch(label -> label.startsWith("CHAR"));
    }

    @Test
    void aChangeOfLooksNeedsNoneOfTheGamesFiles() {
        String characters = TestData.read(TestData.GAME_XML.resolve(EditedGame.CHARACTERS));
        Workspace renamed = Workspaces.of(EditedGame.CHARACTERS, characters.replace("<Name>brawler", "<Name>bruiser"));

        assertThat(EditedGame.changes(Workspaces.of(EditedGame.CHARACTERS, characters), renamed)
                        .unmeasured())
                .isEmpty();
    }

    @Test
    void equalCharactersOfTwoLevelsAreFoughtApart() {
        String characters = TestData.read(TestData.GAME_XML.resolve(EditedGame.CHARACTERS));
        Workspace before = mod.add(
                        "level2_Final/BINACJBOCharacter.xml",
                        characters.replace("<Name>guard_unarmed", "<Name>later_guard"))
                .workspace();

        assertThat(names(EditedGame.changes(before, mod.set(GUARD, "Health=5").workspace())))
                .contains("guard_unarmed", "later_guard");
    }

    @Test
    void wildShotsAreFoughtWhereTheShooterIsStartled() {
        mod.edit(
                "level0_Final/ONWCdk_plasma.xml",
                text -> text.replaceFirst("<Flags></Flags>", "<Flags>NoWildShots</Flags>"));

        assertThat(fighter(mod.changes(), "sniper_plasma").scenarios()).containsAll(BalanceScenario.whileUnaware());
    }

    @Test
    void omniscienceIsFoughtFromAnUnawareStart() {
        BalanceChanges changes = mod.character("brawler", "Flags=Omniscient").changes();

        assertThat(fighter(changes, "brawler").scenarios()).containsAll(BalanceScenario.whileUnaware());
        assertThat(changes.unmeasured()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "brawler,Flags=Unkillable,1",
        "brawler,Team=Konoko,-1",
        "sniper_pistol,Team=Syndicate,1",
        "sniper_pistol,Flags=Unkillable,-1",
        "player,Flags=IsPlayer+Unkillable,-1"
    })
    void someChangesSettleEveryFight(String character, String value, double harderBy) {
        Workspace edited = mod.character(character, value).workspace();
        BalanceChanges there = EditedGame.changes(EditedGame.UNEDITED, edited);

        assertThat(there.decisive()).map(DecisiveBalanceChange::harderBy).containsExactly(harderBy);
        assertThat(there.unmeasured()).isEmpty();
        assertThat(EditedGame.changes(edited, EditedGame.UNEDITED).decisive())
                .map(DecisiveBalanceChange::harderBy)
                .containsExactly(-harderBy);
    }

    @ParameterizedTest
    @CsvSource({
        "Flags=NotInitiallyPresent,the flag NotInitiallyPresent",
        "Spawn=make_giant,Scripts/Spawn",
        "PatrolPathId=4,Job/PatrolPathId",
        "Lost=KeepLooking,Pursuit/Lost",
        "Class=not_here,its character class"
    })
    void aValueThatFightsLeaveOutIsNotMeasured(String value, String reason) {
        assertUnmeasured(mod.character("brawler", value).changes(), reason);
    }

    @ParameterizedTest
    @CsvSource({
        "ONCCdock_brawler.xml,HostileThreatWeakTimer=7,searches and alarms",
        "ONCCdock_brawler.xml,FriendlyThreatDefiniteTimer=7,searches and alarms",
        "BINACJBOCombat.xml,SearchDistance=7,searches and alarms",
        "ONCCdock_boss.xml,BossShieldProtectAmount=0.25,switches the shield on",
        "ONCCdock_guard.xml,HypoRegenerationRate=1,without a hypo"
    })
    void aValueThatNoMatchPutsToUseIsNotMeasured(String file, String value, String reason) {
        assertUnmeasured(mod.set(file, value).changes(), reason);
    }

    @Test
    void hyposAreMeasuredIfThePlayerHasOneAndMeanNothingToAnEnemy() {
        assertThat(mod.set("ONCCdock_brawler.xml", "HypoRegenerationRate=1")
                        .changes()
                        .unmeasured())
                .isEmpty();

        mod.edit(EditedGame.CHARACTERS, text -> text.replaceFirst("(<Hypo>\\s*<Use>)0", "$12"));
        assertThat(mod.set(GUARD, "HypoRegenerationRate=1").changes().unmeasured())
                .isEmpty();
    }

    @Test
    void theAimOfAClassThatNobodyArmsIsNotMeasured() {
        String sniper = TestData.read(TestData.level0("ONCCdock_sniper.xml"));
        Workspace before = mod.add("level0_Final/ONCCspare.xml", sniper).workspace();

        BalanceChanges health =
                EditedGame.changes(before, mod.set("ONCCspare.xml", "Health=5").workspace());
        assertThat(names(health)).containsExactly("spare");
        assertThat(health.unmeasured()).isEmpty();

        assertUnmeasured(
                EditedGame.changes(
                        before, mod.set("ONCCspare.xml", "PredictAmount=0").workspace()),
                "no character gives it a weapon");
    }

    @Test
    void aCharacterThatIsNewOrGoneIsNotMeasured() {
        mod.edit(EditedGame.CHARACTERS, text -> text.replaceAll("(?s)<CHAR Id=\"304\">.*?</CHAR>", ""));

        assertUnmeasured(mod.changes(), "CHAR brawler (level 1) is gone");
        assertUnmeasured(EditedGame.changes(mod.workspace(), EditedGame.UNEDITED), "CHAR brawler (level 1) is new");
    }

    @Test
    void aNewClassIsMeasuredOnlyWithACharacterThatUsesIt() {
        mod.add("level0_Final/ONCCspare.xml", TestData.read(TestData.level0(GUARD)));
        assertUnmeasured(mod.changes(), "ONCC spare is new");

        BalanceChanges used = mod.character("brawler", "Class=spare").changes();
        assertThat(names(used)).containsExactly("brawler");
        assertThat(used.unmeasured()).noneMatch(sentence -> sentence.contains("is new"));
    }

    @Test
    void aRenamedCharacterIsMatchedByIdOrContent() {
        BalanceChanges changes = mod.character("sniper_plasma", "Name=marksman")
                .edit(EditedGame.CHARACTERS, text -> text.replace("Id=\"305\"", "Id=\"999\""))
                .character("guard_unarmed", "Name=giant AdditionalHealth=5000")
                .changes();

        assertThat(names(changes)).contains("giant");
        assertThat(changes.unmeasured()).isEmpty();
    }

    @Test
    void aRenumberedCharacterIsMatchedByName() {
        BalanceChanges changes = mod.character("brawler", "AdditionalHealth=5")
                .edit(EditedGame.CHARACTERS, text -> text.replace("Id=\"304\"", "Id=\"999\""))
                .changes();

        assertThat(names(changes)).containsExactly("brawler");
        assertThat(changes.unmeasured()).isEmpty();
    }

    @Test
    void aNamesakeInAnotherLevelIsNew() {
        String characters = TestData.read(TestData.GAME_XML.resolve(EditedGame.CHARACTERS));
        mod.add("level7_Final/BINACJBOCharacter.xml", characters)
                .edit(EditedGame.CHARACTERS, text -> text.replaceAll("(?s)<CHAR Id=\"304\">.*?</CHAR>", ""));

        assertUnmeasured(mod.changes(), "CHAR brawler (level 7) is new");
    }

    @Test
    void charactersThatAreBuiltAlikeFightOnce() {
        Workspace before = withTwinOfGuard().workspace();

        BalanceChanges changes = EditedGame.changes(
                before, mod.set("ONWCdk_pistol.xml", "MaxShots=3").workspace());

        assertThat(changes.fighters())
                .extracting(fighter -> fighter.after().name(), ChangedFighter::namesOfAlike, ChangedFighter::role)
                .containsExactly(
                        tuple("guard_pistol", List.of("twin"), FighterRole.ENEMY),
                        tuple("guard_charger", List.of(), FighterRole.ENEMY),
                        tuple("sniper_pistol", List.of(), FighterRole.ALLY));
    }

    @Test
    void thePlayerMeetsTheWeakestMiddleAndStrongestOfThoseItCanFight() {
        Workspace before = mod.character("guard_pistol", "AdditionalHealth=-70")
                .character("guard_charger", "AdditionalHealth=1000")
                .character("brawler", "AdditionalHealth=5000")
                .character("guard_unarmed", "AdditionalHealth=9000 Flags=NonCombatant")
                .character("boss_unarmed", "AdditionalHealth=9000 Flags=Unkillable")
                .character("sniper_pistol", "AdditionalHealth=9000")
                .workspace();

        BalanceChanges changes = EditedGame.changes(
                before, mod.character("player", "AdditionalHealth=5").workspace());

        assertThat(fighter(changes, "player").enemies())
                .map(Fighter::name)
                .containsExactly("guard_pistol", "boss_launcher", "brawler");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            level1_Final/AKEVdock.xml   | <Oni><AKEV id="0"/></Oni> | AKEVdock changed
            level0_Final/ONCVspare.xml  | <Oni><ONCV id="0"/></Oni> | ONCVspare changed
            level0_Final/TRAMspare.xml  | <Oni><Animation/></Oni>   | TRAMspare changed
            bsl/dock/main.bsl           | func void main(void) {}   | fights follow only
            """)
    void aFileThatNoFightReadsIsNotMeasured(String path, String text, String reason) {
        assertUnmeasured(mod.add(path, text).changes(), reason);
    }

    @Test
    void aFileThatCannotBeReadIsNotMeasured() {
        mod.edit("level0_Final/ONCCdock_brawler.xml", text -> text.substring(0, text.length() / 2));

        assertUnmeasured(mod.changes(), "ONCCdock_brawler is not known");
    }

    @Test
    void aClassAloneIsMeasuredUnlessItChoosesAnotherPart() {
        String guard = TestData.read(TestData.level0(GUARD));
        Workspace before = Workspaces.of(GUARD, guard);

        assertThat(EditedGame.changes(before, Workspaces.of(GUARD, guard.replace("<Health>", "<Health>1")))
                        .unmeasured())
                .isEmpty();
        assertUnmeasured(
                EditedGame.changes(before, Workspaces.of(GUARD, guard.replace("<MeleeId>", "<MeleeId>1"))),
                "fought with stand-ins");
    }

    @Test
    void aChangedAnimationReachesTheGamesClassesThatNoCharacterUses() {
        String victim = "TRAMDKHVCOMthrow_fw_k_tgt.xml";
        List<InputFile> level0 = InputFileFinder.under(List.of(TestData.level0("")));
        String edited = TestData.read(TestData.level0(victim)).replace("<Points>", "<Points>1");

        BalanceChanges changes = EditedGame.changes(
                Workspace.of(List.of(), level0), Workspace.of(List.of(InputFile.inMemory(victim, edited)), level0));

        assertThat(names(changes)).containsAnyOf("dock_boss", "dock_brawler");
    }

    @Test
    void aClassesParticlesAreNotMeasured() {
        mod.edit("level0_Final/ONCCdock_brawler.xml", text -> text.replaceFirst("(?s)(<ONCP .*?<Type>)", "$1other"));

        assertUnmeasured(mod.changes(), "it can change who is hit");
    }

    @Test
    void anAnimationsParticlesAreNotMeasured() {
        mod.edit(
                "level0_Final/TRAMDOCKCOMcomb_p.xml",
                text -> text.replace(
                        "<Particles />",
                        "<Particles><Particle><StartFrame>0</StartFrame><EndFrame>5</EndFrame><Bone>Head</Bone><Name>contrail</Name></Particle></Particles>"));

        assertUnmeasured(mod.changes(), "fights leave out Particles");
    }

    @Test
    void aCopyOfACharacterIsNew() {
        assertUnmeasured(withTwinOfGuard().changes(), "CHAR twin (level 1) is new");
    }

    @Test
    void looksDoNotCount() {
        mod.add(
                "level0_Final/TXMPwall.xml",
                "<Oni><Texture><Format>BGR</Format><Image>wall.tga</Image></Texture></Oni>");

        assertThat(mod.changes()).isEqualTo(new BalanceChanges(List.of(), List.of(), List.of()));
    }

    @Test
    void anAnimationThatOnlyOneVersionLacksIsNotMeasured() {
        mod.edit(
                "level0_Final/TRACdock_heavy_animations.xml",
                text -> text.replace("TRAMDKHVCOMthrow_fw_k_tgt", "TRAMabsent"));

        assertUnmeasured(mod.changes(), "the files lack TRAMabsent");
    }

    @Test
    void aPatchThatIsNotAppliedIsNotMeasured() {
        Workspace patched =
                Workspace.load(List.of(TestData.MODS.resolve("22000DoubleHealth")), List.of(TestData.GAME_XML));

        assertUnmeasured(EditedGame.changes(EditedGame.UNEDITED, patched), "22000DoubleHealth");
    }

    @Test
    void thoseWhoseOldVersionWouldCrashAreLeftOut() {
        BalanceChanges changes = mod.set(GUARD, "Health=5").changes();

        BalanceChanges sound = changes.withoutCrashes(
                fighters -> fighters.stream().anyMatch(fighter -> fighter.name().matches("guard_pistol|boss.*")));

        assertThat(names(sound)).containsExactly("player", "guard_charger", "guard_unarmed");
        assertUnmeasured(sound, "guard_pistol was not fought");
        assertThat(fighter(sound, "player").enemies())
                .map(Fighter::name)
                .isNotEmpty()
                .noneMatch(name -> name.startsWith("boss"));
    }

    @ParameterizedTest
    @CsvSource({"guard_pistol,twin", "twin,guard_pistol"})
    void aCrashOfOneInAGroupLeavesTheOthersToBeFought(String crashing, String fought) {
        BalanceChanges changes = EditedGame.changes(
                withTwinOfGuard().workspace(), mod.set(GUARD, "Health=5").workspace());

        BalanceChanges sound = changes.withoutCrashes(
                fighters -> fighters.stream().anyMatch(fighter -> fighter.name().equals(crashing)));

        assertThat(names(sound)).contains(fought).doesNotContain(crashing);
        assertThat(fighter(sound, fought).namesOfAlike()).isEmpty();
        assertUnmeasured(sound, crashing + " was not fought");
    }

    @Test
    void aModsFightersAreThoseThatItAddsOrChanges() {
        Workspace workspace = mod.set("BINA3RAPdk_plasma_p01.xml", "Damage=3")
                .character("brawler", "AdditionalHealth=5")
                .character("guard_pistol", "Name=renamed")
                .character("guard_charger", "Name=novel AdditionalHealth=7")
                .edit(EditedGame.CHARACTERS, text -> text.replace("Id=\"302\"", "Id=\"999\""))
                .workspace();

        assertThat(ProfileCatalog.of(workspace, List.of(ProfileKind.CHAR)).inForce())
                .filteredOn(new ModdedFighterDetector(workspace)::includes)
                .map(CatalogEntry::name)
                .containsExactlyInAnyOrder("novel", "brawler", "sniper_plasma");
    }

    private EditedGame withTwinOfGuard() {
        return mod.edit(
                EditedGame.CHARACTERS,
                text -> text.replaceFirst(
                        "(?s)<CHAR Id=\"301\"(.*?)guard_pistol(.*?</CHAR>)", "$0<CHAR Id=\"999\"$1twin$2"));
    }

    private static List<InputFile> namesOfLevel0(Path folder) throws IOException {
        BaseIndexWriter index = new BaseIndexWriter(false);
        Workspaces.game().modEntries().stream()
                .filter(entry -> entry.level() == 0)
                .forEach(entry -> index.add(entry.name(), entry.level(), entry::resource));
        return InputFileFinder.under(List.of(Files.writeString(folder.resolve("game.index"), index.text())));
    }

    private static List<String> notFought(Workspace before, Workspace after) {
        return EditedGame.changes(before, after).unmeasured().stream()
                .filter(sentence -> sentence.contains(" was not fought. The fight needs the game's "))
                .map(sentence -> sentence.substring(0, sentence.indexOf(" was not fought")))
                .toList();
    }

    private static void assertUnmeasured(BalanceChanges changes, String reason) {
        assertThat(changes.unmeasured()).anyMatch(sentence -> sentence.contains(reason), reason);
    }

    private static List<String> names(BalanceChanges changes) {
        return changes.fighters().stream()
                .map(fighter -> fighter.after().name())
                .toList();
    }

    private static ChangedFighter fighter(BalanceChanges changes, String name) {
        return changes.fighters().get(names(changes).indexOf(name));
    }
}
