package aiprof.simulator.study.why;

import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.MoveCategory;
import aiprof.model.profile.melee.Technique;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.workspace.Workspace;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.FighterVariantFactory;
import aiprof.simulator.setup.ResolvedArena;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Chooses for each ability a fight that gives occasion for it, as near to the user's own as it can. */
final class AbilityFightChooser {
    private static final String ARENA_WITH_CONSOLES = "warehouse";
    private static final int EVERY_ALARM_GROUP = -1;
    private static final int GLANCE_DUELS = 4;
    private static final List<Double> SEEING_DISTANCES = List.of(60.0, 120.0, 180.0);
    private static final List<Double> SHOOTING_DISTANCES = List.of(25.0, 80.0, 160.0);
    private static final List<Double> NEARBY = List.of(75.0);
    private static final int AHEAD = 15;
    private static final int ASIDE = 65;
    private static final int BEHIND = 180;

    private final Sides given;
    private final FightSettings settings;
    private final FighterResolver builtIn = new FighterResolver(Workspace.of(List.of(), List.of()));

    AbilityFightChooser(Sides given, FightSettings settings) {
        this.given = given;
        this.settings = settings;
    }

    AbilityTestFight of(Ability ability) {
        return switch (ability) {
            case SEE_AHEAD -> watching(ability, SEEING_DISTANCES, AHEAD);
            case SEE_ASIDE -> watching(ability, NEARBY, ASIDE);
            case HEAR -> hearing();
            case ANSWER_ALARM -> answering();
            case SHOOT_AT_RANGE -> {
                StillEnemy target = still(SHOOTING_DISTANCES, 0, new StillEnemy.PlainSight());
                yield facing(ability, given.enemy(), target, "The enemy stands " + away(target) + ".");
            }
            case NOTICE_BLOWS, BLOCK, DODGE_BLOWS -> underAttack(ability);
            case DODGE_GUNFIRE -> underFire();
            case RAISE_ALARM -> nearConsoles();
            case STRIKE -> prolonged(ability, given, given.subject().weapon().isPresent(), "");
            case FIND_ENEMY, THROW, SHOOT, TECHNIQUE -> prolonged(ability, given, false, "");
        };
    }

    /** A technique that the user's fights never saw is judged in those very fights. */
    AbilityTestFight ofTechnique(Predicate<Technique> technique, boolean everChosen) {
        String description = everChosen ? nobodyDies(Ability.TECHNIQUE) : "";
        return new AbilityTestFight(
                Ability.TECHNIQUE, given, settings, technique, Optional.empty(), everChosen, false, description);
    }

    /** The built-in fighter, with the built-in gun. */
    Fighter gunman() {
        return builtIn.fighter(DefaultProfiles.NAME + ",weapon=" + DefaultProfiles.NAME);
    }

    private AbilityTestFight watching(Ability ability, List<Double> distances, int degrees) {
        StillEnemy enemy = still(distances, degrees, new StillEnemy.PlainSight());
        return facing(
                ability,
                given.enemy(),
                enemy,
                "It starts unaware, and the enemy stands " + away(enemy) + ", " + degrees
                        + " degrees from its facing.");
    }

    private AbilityTestFight hearing() {
        boolean armed = given.enemy().weapon().isPresent();
        StillEnemy enemy = still(NEARBY, BEHIND, new StillEnemy.Gunshot());
        return facing(
                Ability.HEAR,
                armed ? given.enemy() : gunman(),
                enemy,
                "It starts unaware, and a player out of sight fires " + (armed ? "the enemy's" : "the built-in")
                        + " gun " + away(enemy) + ".");
    }

    private AbilityTestFight answering() {
        int groups = consoles().stream()
                .mapToInt(FloorPlan.Console::groups)
                .reduce((one, other) -> one | other)
                .orElse(EVERY_ALARM_GROUP);
        StillEnemy enemy = still(NEARBY, BEHIND, new StillEnemy.Alarm(groups));
        return facing(
                Ability.ANSWER_ALARM,
                given.enemy(),
                enemy,
                "It starts unaware, and "
                        + (groups == EVERY_ALARM_GROUP
                                ? "an alarm for every group reports"
                                : "the arena's alarms report")
                        + " an enemy out of sight, " + away(enemy) + ".");
    }

    private AbilityTestFight nearConsoles() {
        boolean hasConsoles = !consoles().isEmpty();
        FightSettings place = hasConsoles ? settings : settings.in(ResolvedArena.find(ARENA_WITH_CONSOLES, builtIn));
        return new AbilityTestFight(
                Ability.RAISE_ALARM,
                given,
                place,
                technique -> false,
                Optional.empty(),
                true,
                false,
                (hasConsoles ? "" : "It needs a console, so the fights are in the arena " + ARENA_WITH_CONSOLES + ". ")
                        + nobodyDies(Ability.RAISE_ALARM));
    }

    private AbilityTestFight underAttack(Ability ability) {
        Fighter enemy = given.enemy();
        boolean armed = enemy.weapon().isPresent();
        AbilityTestFight same = armed
                ? prolonged(
                        ability,
                        given.withEnemy(FighterVariantFactory.withPart(enemy, ProfileKind.ONWC, Optional.empty())),
                        true,
                        "The enemy must strike, so it has no gun. ")
                : prolonged(ability, given, false, "");
        return same.count(GLANCE_DUELS, settings.seed()).total(0) >= GLANCE_DUELS
                ? same
                : prolonged(
                        ability,
                        given.oneAgainst(builtIn.fighter(DefaultProfiles.NAME)),
                        true,
                        "The enemy hardly strikes, so the built-in fighter takes its place. ");
    }

    private AbilityTestFight underFire() {
        return given.enemies().stream().anyMatch(enemy -> enemy.weapon().isPresent())
                ? prolonged(Ability.DODGE_GUNFIRE, given, false, "")
                : prolonged(
                        Ability.DODGE_GUNFIRE,
                        given.oneAgainst(gunman()),
                        true,
                        "The enemy has no gun, so the built-in fighter takes its place, armed. ");
    }

    private AbilityTestFight prolonged(Ability ability, Sides sides, boolean foreign, String change) {
        return new AbilityTestFight(
                ability,
                sides,
                settings,
                techniquesOf(ability),
                Optional.empty(),
                true,
                foreign,
                change + nobodyDies(ability));
    }

    private AbilityTestFight facing(Ability ability, Fighter enemy, StillEnemy still, String description) {
        StartingAwareness start =
                ability == Ability.SHOOT_AT_RANGE ? StartingAwareness.AWARE : StartingAwareness.UNAWARE;
        FightSettings openFloor = new FightSettings(
                settings.seed(), settings.distance(), settings.difficulty(), settings.assumptions(), start);
        return new AbilityTestFight(
                ability,
                given.oneAgainst(enemy),
                openFloor,
                technique -> false,
                Optional.of(still),
                true,
                false,
                description + " " + nobodyDies(ability));
    }

    private StillEnemy still(List<Double> usual, int degrees, StillEnemy.Cue cue) {
        return new StillEnemy(
                settings.distance().isPresent() ? List.of(settings.distance().getAsDouble()) : usual, degrees, cue);
    }

    private List<FloorPlan.Console> consoles() {
        return settings.venue().map(arena -> arena.plan().consoles()).orElse(List.of());
    }

    private static Predicate<Technique> techniquesOf(Ability ability) {
        return switch (ability) {
            case STRIKE -> technique -> technique.node().path().startsWith("Attacks/");
            case DODGE_BLOWS -> technique -> technique.node().path().startsWith("Evades/");
            case THROW ->
                technique -> technique.moves().stream().anyMatch(move -> move.category() == MoveCategory.Throw);
            default -> technique -> false;
        };
    }

    private static String away(StillEnemy enemy) {
        return EnglishWords.list(
                        enemy.distances().stream().map(NumberText::brief).toList(), "or") + " units away";
    }

    private static String nobodyDies(Ability ability) {
        return "Nobody loses health, and each fight lasts " + ability.seconds() + " s.";
    }
}
