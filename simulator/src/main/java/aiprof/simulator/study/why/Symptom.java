package aiprof.simulator.study.why;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Something that an AI may fail to do. */
enum Symptom {
    NOTICE,
    ATTACK,
    BLOCK,
    DODGE,
    THROW,
    SHOOT,
    ALARM;

    /** In any letter case. */
    static Optional<Symptom> named(String word) {
        return Stream.of(values())
                .filter(symptom -> symptom.name().equalsIgnoreCase(word.strip()))
                .findFirst();
    }

    /** The things that the word can mean for a fighter, the likeliest first. */
    List<Ability> abilities(boolean armed, boolean aware) {
        return switch (this) {
            case NOTICE ->
                Stream.of(Ability.FIND_ENEMY, Ability.SEE_AHEAD, Ability.NOTICE_BLOWS, Ability.HEAR, Ability.SEE_ASIDE)
                        .skip(aware ? 1 : 0)
                        .toList();
            case ATTACK ->
                armed ? List.of(Ability.SHOOT, Ability.SHOOT_AT_RANGE, Ability.STRIKE) : List.of(Ability.STRIKE);
            case BLOCK -> List.of(Ability.BLOCK);
            case DODGE -> List.of(Ability.DODGE_BLOWS, Ability.DODGE_GUNFIRE);
            case THROW -> List.of(Ability.THROW);
            case SHOOT -> armed ? List.of(Ability.SHOOT, Ability.SHOOT_AT_RANGE) : List.of(Ability.SHOOT);
            case ALARM -> List.of(Ability.RAISE_ALARM, Ability.ANSWER_ALARM);
        };
    }

    /** Whether the AI does it unprovoked, and so only to a team that its own is hostile to. */
    boolean needsHostility() {
        return this != BLOCK && this != DODGE;
    }
}
