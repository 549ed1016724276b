package aiprof.simulator.setup;

import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.model.mechanics.arena.FloorPlan.Console;
import aiprof.model.mechanics.arena.FloorPlan.Waypoint;
import aiprof.model.mechanics.arena.FloorPosition;
import aiprof.model.testing.Workspaces;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightConditions;
import aiprof.simulator.world.FrameMechanic;
import aiprof.simulator.world.WakeUp;
import aiprof.simulator.world.arena.ArenaFeatures;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.senses.StartingAwareness;
import aiprof.simulator.world.senses.StimulusType;
import aiprof.simulator.world.terrain.OpenFloorTerrain;
import aiprof.simulator.world.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A fight in which some fields of its subject should matter. Each has a console, a patrol path and a gun on the floor. */
enum Trial {
    GUNFIGHT("guard_pistol", "guard_pistol", 150),
    UNDER_FIRE("guard_pistol", "guard_pistol", 150, "ONCC:MinShotDelay=0", "ONCC:MaxShotDelay=0"),
    DODGER("guard_pistol", "guard_charger", 200, "ONCC:DodgeReactFrames=0", "ONCC:DodgeTimeScale=4"),
    RUSHED("guard_pistol", "boss_unarmed", 200),
    DISARMED("guard_pistol,weapon=none", "guard_pistol", 150),
    ALARM(
            "guard_pistol,weapon=none",
            "boss_launcher",
            50,
            "CMBT:Behaviors/MediumRange=FiringCharge",
            "ONWC:MinShootingDistance=0"),
    ALARM_FOR_TWO("guard_pistol,weapon=none,count=2", "guard_unarmed", 200),
    KILL("guard_pistol", "guard_unarmed,count=2", 100, "CHAR:AdditionalHealth=-70", "CHAR:Flags=NonCombatant"),
    BRAWL("guard_unarmed", "brawler", 60),
    HEAVY("boss_unarmed", "brawler", 60),
    GANG("guard_unarmed,count=4", "boss_unarmed", 60),
    LEDGE("guard_unarmed", "brawler", 30),
    ACROBAT("Acrobat", "guard_unarmed", 60),
    PLAYED("player:regular", "brawler", 60),
    SURPRISED("guard_pistol", "guard_unarmed", 250),
    STALKED("guard_pistol", "guard_unarmed", 250),
    AMBUSHING("guard_pistol", "player:regular", 250),
    SEARCH("guard_pistol", "guard_unarmed", 100, "CHAR:Flags=NonCombatant"),
    LOST_SIGHT("guard_unarmed", "guard_unarmed,count=2", 100, "CHAR:Flags=NonCombatant"),
    QUIET("guard_pistol", "guard_unarmed", 700),
    GUNSHOT("guard_pistol", "guard_unarmed", 150),
    SCUFFLE("guard_pistol", "guard_unarmed", 150),
    RUSTLE("guard_pistol", "guard_unarmed", 150);

    private static final String ACROBATICS = """
            <MELE><OSD><MeleeId>50</MeleeId><Name>Acrobat</Name><Attacks>
            <Technique><Weight>30</Weight><Moves><Position Type="RunJumpForward" MinRunInDist="0" MaxRunInDist="60" ToleranceRange="2" /><Attack Type="JF_K" /></Moves></Technique>
            <Technique><Weight>30</Weight><Moves><Position Type="StartToCrouch" /><Attack Type="CS_P" /></Moves></Technique>
            <Technique><Weight>30</Weight><Moves><Position Type="RunForward" MinRunInDist="0" MaxRunInDist="60" ToleranceRange="2" /><Attack Type="R_K" /></Moves></Technique>
            <Technique><Weight>30</Weight><Moves><Attack Type="P" /><Maneuver Type="RandomStop" Chance="10" /><Attack Type="PP" /></Moves></Technique>
            <Technique><Weight>30</Weight><Moves><Maneuver Type="CircleLeft" Duration="0.5" MinAngle="-60" MaxAngle="60" /></Moves></Technique>
            <Technique><Weight>30</Weight><Moves><Maneuver Type="Retreat" Duration="0.7" MaxRange="40" ThresholdRange="2" /></Moves></Technique>
            </Attacks></OSD></MELE>
            """;
    private static final FighterResolver GAME = new FighterResolver(Workspaces.armoury());
    private static final FighterResolver CIRCUS = new FighterResolver(
            Workspaces.of("BINACJBOMelee Profile.xml", "<Oni><Objects>" + ACROBATICS + "</Objects></Oni>"));
    private static final int DUELS = 6;
    private static final int FRAMES = 7000;
    private static final double OUT_OF_SIGHT = 5000;

    private final String subjects;
    private final String foes;
    private final double distance;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> foeChanges;

    Trial(String subjects, String foes, double distance, String... foeChanges) {
        this.subjects = subjects;
        this.foes = foes;
        this.distance = distance;
        this.foeChanges = List.of(foeChanges);
    }

    Fighter subject() {
        Fighter subject = side().get(0);
        return switch (this) {
            case ALARM, ALARM_FOR_TWO ->
                Edits.apply(
                        subject,
                        List.of(
                                "CMBT:NoGunBehavior=RunForAlarm",
                                "CMBT:MeleeOverride=None",
                                "ONCC:GoForGunChance=0",
                                "ONCC:Health=300"));
            case ACROBAT -> Edits.apply(subject, List.of("ONCC:GoForGunChance=0"));
            case SEARCH -> Edits.apply(subject, List.of("ONCC:CentralDistance=1", "CMBT:Behaviors/MediumRange=Stare"));
            case LOST_SIGHT ->
                Edits.apply(subject, List.of("CMBT:Behaviors/LongRange=Stare", "CMBT:Behaviors/MediumRange=Stare"));
            default -> subject;
        };
    }

    /** All the damage, deeds and changes of alert in a few duels, and how each ended. */
    List<Object> story(Fighter subject) {
        Assumptions assumptions = Assumptions.overriding(Map.of("boss-shield", 1.0, "unaware-facing", turnedAway()));
        var setting = FightSettings.usual(1);
        setting = new FightSettings(
                1, OptionalDouble.of(distance), setting.difficulty(), assumptions, StartingAwareness.AWARE);
        var diary = new Diary();
        Terrain terrain =
                this == LEDGE ? new Ledge(new OpenFloorTerrain(assumptions)) : OpenFloorTerrain.boundless(assumptions);
        var fight = new Fight(new FightConditions(1, distance, setting.difficulty(), assumptions), terrain, diary);
        fight.limitTo(FRAMES);
        CompiledFighter fighter = CompiledFighter.of(subject, setting);
        side().forEach(member -> fighter.enter(fight, 0, subjectsStart()));
        List<Fighter> opponents = GAME.side(foes);
        CompiledFighter foe = CompiledFighter.of(Edits.apply(opponents.get(0), foeChanges), setting);
        opponents.forEach(member -> foe.enter(fight, 1, foesStart()));
        fight.add(new Props(
                fight,
                Objects.requireNonNull(CompiledFighter.of(GAME.fighter("guard_pistol"), setting)
                        .mind()
                        .loadout()
                        .weapon())));
        List<Object> story = new ArrayList<>();
        for (int duel = 0; duel < DUELS; duel++) {
            story.add(List.of(fight.run(2L * duel), fight.frame()));
        }
        story.addAll(List.of(diary.losses, diary.entries, diary.alerts, diary.alertFrames));
        return story;
    }

    private List<Fighter> side() {
        return (this == ACROBAT ? CIRCUS : GAME).side(subjects);
    }

    private double turnedAway() {
        return switch (this) {
            case SURPRISED -> 25;
            case STALKED -> 80;
            case AMBUSHING -> 180;
            default -> 0;
        };
    }

    private StartingAwareness subjectsStart() {
        return switch (this) {
            case SURPRISED, STALKED, QUIET, GUNSHOT, SCUFFLE, RUSTLE, KILL -> StartingAwareness.UNAWARE;
            default -> StartingAwareness.AWARE;
        };
    }

    private StartingAwareness foesStart() {
        return switch (this) {
            case AMBUSHING, QUIET, GUNSHOT, SCUFFLE, RUSTLE -> StartingAwareness.UNAWARE;
            default -> StartingAwareness.AWARE;
        };
    }

    private @Nullable StimulusType noise() {
        return switch (this) {
            case GUNSHOT -> StimulusType.GUNFIRE;
            case SCUFFLE -> StimulusType.MELEE_SOUND;
            case RUSTLE -> StimulusType.INTERESTING_SOUND;
            default -> null;
        };
    }

    /** Furnishes the floor. The last foe makes the trial's noise, if it has one, and leaves; so does the survivor of a kill. */
    private final class Props implements FrameMechanic {
        private final Fight fight;
        private final WeaponSpec pistol;

        Props(Fight fight, WeaponSpec pistol) {
            this.fight = fight;
            this.pistol = pistol;
        }

        @Override
        public void reset() {
            Body subject = fight.body(0);
            ArenaFeatures features = ArenaFeatures.of(fight);
            features.furnish(
                    List.of(new Console(new FloorPosition(subject.x(), subject.z() - 240), 0)),
                    List.of(new FloorPlan.Patrol(
                            0,
                            List.of(
                                    new Waypoint(new FloorPosition(subject.x() + 30, subject.z()), 0),
                                    new Waypoint(new FloorPosition(subject.x(), subject.z()), 0)))),
                    List.of());
            features.reset();
            GunsAndProjectilesSimulation.of(fight).floor().place(pistol, 10, subject.x() + 40, subject.z());
            if (Trial.this == LOST_SIGHT) {
                fight.body(1).turnInvisible(FRAMES);
                lastFoe().placeAt(lastFoe().x(), 2 * lastFoe().z());
            }
            if (Trial.this == KILL) {
                lastFoe().placeAt(0, OUT_OF_SIGHT);
            }
        }

        @Override
        public void afterMoving(WakeUp wakeUp) {
            StimulusType noise = noise();
            if (noise != null && fight.frame() == 0) {
                SoundPropagation.emit(noise, 200, lastFoe());
                lastFoe().placeAt(0, OUT_OF_SIGHT);
            }
        }

        private Body lastFoe() {
            return fight.body(fight.size() - 1);
        }
    }
}
