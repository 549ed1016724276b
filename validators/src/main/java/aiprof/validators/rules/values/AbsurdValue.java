package aiprof.validators.rules.values;

import aiprof.model.field.Field;
import aiprof.model.field.FieldValue;
import aiprof.model.field.NumberValue;
import aiprof.model.field.Profile;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.facts.UsedProfileValues;
import java.util.Map;
import java.util.Objects;

/** Reports values that the game accepts, but with which a fighter as good as never acts. */
public final class AbsurdValue extends ProfileRule<Profile> {
    private static final int LONGEST_WAIT = 3600;
    private static final int SHORTEST_DISTANCE = 10;
    private static final float SLOWEST_TURN = 0.01f;
    private static final String HEALTH = "Health";

    private static final Map<String, String> WAITS = Map.of(
            "RepeatDelay", "the technique is used once at most",
            "ShotDelay", "the gun fires once at most",
            "MinShotDelay", "the AI fires once at most",
            "MaxShotDelay", "the AI soon stops firing",
            "DelayBeforeFiring", "the gun never gets to fire",
            "PauseBeforeReload", "an empty gun is never reloaded",
            "PauseAfterReload", "a reloaded gun never fires again",
            "DodgeReactFrames", "the AI never dodges gunfire",
            "DazedMinFrames", "the AI stays down once it is floored",
            "DazedMaxFrames", "the AI may stay down once it is floored");
    private static final Map<String, String> DISTANCES = Map.of(
            "MaxShootingDistance", "the AI holds its fire until it all but touches its enemy",
            "CentralDistance", "the AI sees nobody that it does not all but touch");
    private static final Map<String, String> TURNS = Map.of(
            "RotationSpeed", "the AI as good as never turns to face its enemy",
            "MouseSensitivity", "the AI as good as never brings this gun to bear");

    public AbsurdValue() {
        super(UsedProfileValues.KINDS);
    }

    @Override
    protected void check(Profile profile, ReferenceScope scope, FindingCollector collector) {
        for (FieldValue value : UsedProfileValues.of(profile, AbsurdValue::isWatched)) {
            NumberValue number = (NumberValue) value;
            String tag = value.tag();
            // A wait beyond the range of an int is a negative number, which has its own rule.
            if (WAITS.containsKey(tag) && number.isAbove(LONGEST_WAIT) && number.isAtMost(Integer.MAX_VALUE)) {
                collector
                        .warning(
                                value,
                                "%s %s is %s seconds, which is longer than most fights, so %s.",
                                tag,
                                value,
                                number.orNaN() / 60,
                                Objects.requireNonNull(WAITS.get(tag)))
                        .help("It counts frames, 60 a second.");
            } else if (DISTANCES.containsKey(tag) && number.isAbove(0) && number.isBelow(SHORTEST_DISTANCE)) {
                collector
                        .warning(
                                value,
                                "%s %s is only %s cm, so %s.",
                                tag,
                                value,
                                number.orNaN() * 10,
                                Objects.requireNonNull(DISTANCES.get(tag)))
                        .help("A unit is 0.1 m: for 30 m, write 300.");
            } else if (TURNS.containsKey(tag) && number.isAbove(0) && number.isBelow(SLOWEST_TURN)) {
                collector
                        .warning(
                                value,
                                "%s %s is less than a hundredth of the normal speed, so %s.",
                                tag,
                                value,
                                Objects.requireNonNull(TURNS.get(tag)))
                        .help("It is a multiplier: write 1 for the normal speed.");
            } else if (tag.equals(HEALTH) && number.isAtMost(0)) {
                collector
                        .warning(
                                value,
                                "Health is %s. The game gives a character 1 instead, unless its AdditionalHealth makes up for it, so any hit kills it.",
                                value)
                        .help("Write the hit points that it should have.");
            }
        }
    }

    private static boolean isWatched(Field field) {
        String tag = field.tag();
        return (WAITS.containsKey(tag) || DISTANCES.containsKey(tag) || TURNS.containsKey(tag) || tag.equals(HEALTH))
                && !field.isDead();
    }
}
