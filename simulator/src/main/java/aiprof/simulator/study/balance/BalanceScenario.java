package aiprof.simulator.study.balance;

import aiprof.model.field.Field;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.simulator.setup.FieldRelevance;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;

/** A kind of fight that a changed fighter is put in. All but the duel are fought only for a change that needs them. */
public enum BalanceScenario {
    DUEL("In a duel"),
    AGAINST_A_GUN("Against a gun"),
    OUTNUMBERED("Against two at once"),
    IN_A_GROUP("Four of it at once"),
    UNAWARE_FROM_AFAR("Unaware of an enemy far ahead"),
    UNAWARE_FROM_THE_SIDE("Unaware of an enemy to the side"),
    UNAWARE_FROM_BEHIND("Unaware of an enemy behind"),
    IN_AMBUSH("Behind an unaware enemy"),
    WAREHOUSE("In the warehouse"),
    ROOFTOP("On the rooftop");

    /** The game gives BlockSkill/Group its full weight from four allies on one target. */
    private static final int GROUP_SIZE = 4;

    private static final double SIDE_DEGREES = 60;
    private static final double BACK_DEGREES = 180;
    private static final double NEAREST_FAR_START = 100;
    private static final double FARTHEST_START = 600;

    /** These can act in any fight, but mostly decide when an enemy is first noticed. */
    private static final Pattern SENSES = Pattern.compile(
            "AIConstants/(VisionConstants/.*|EarshotRadius|HostileThreat.*)|.*PursuitDistance|(Pursuit|Alert)/.*");

    private static final Pattern UNDER_FIRE =
            Pattern.compile("AIConstants/(Flags|Dodge.*)|DamageFactors.*|Inventory/Shield/Use|Panic/GunFire");

    private final String label;

    BalanceScenario(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** The fights, other than the duel, that a change to this field needs. */
    static Set<BalanceScenario> neededBy(ProfileKind kind, Field field) {
        FieldRelevance.Need need = FieldRelevance.of(kind, field).need();
        if (need == FieldRelevance.Need.GROUP) {
            return Set.of(OUTNUMBERED, IN_A_GROUP);
        }
        if (need == FieldRelevance.Need.ARENA) {
            return Set.of(WAREHOUSE, ROOFTOP);
        }
        if (kind == ProfileKind.ONWC && field.tag().equals("AISoundRadius")) {
            return Set.of(IN_AMBUSH);
        }
        if (need == FieldRelevance.Need.UNAWARE || SENSES.matcher(field.path()).matches()) {
            return whileUnaware();
        }
        return UNDER_FIRE.matcher(field.path()).matches() ? Set.of(AGAINST_A_GUN) : Set.of();
    }

    static Set<BalanceScenario> whileUnaware() {
        return Set.of(UNAWARE_FROM_AFAR, UNAWARE_FROM_THE_SIDE, UNAWARE_FROM_BEHIND);
    }

    /** The built-in arena that it needs, if any. */
    Optional<String> arena() {
        return this == WAREHOUSE || this == ROOFTOP ? Optional.of(EnglishWords.key(this)) : Optional.empty();
    }

    /** Only side A can lie in ambush, so a fighter that is to be surprised takes side B. */
    boolean putsFighterSecond() {
        return whileUnaware().contains(this);
    }

    List<Fighter> sideOf(Fighter fighter) {
        return Collections.nCopies(this == IN_A_GROUP ? GROUP_SIZE : 1, fighter);
    }

    List<Fighter> opposition(List<Fighter> opponents) {
        return this == OUTNUMBERED && opponents.size() == 1 ? Collections.nCopies(2, opponents.get(0)) : opponents;
    }

    FightSettings settings(FightSettings usual, ChangedFighter fighter) {
        return switch (this) {
            case UNAWARE_FROM_AFAR -> ambush(usual, 0, OptionalDouble.of(farStart(fighter)));
            case UNAWARE_FROM_THE_SIDE -> ambush(usual, SIDE_DEGREES, usual.distance());
            case UNAWARE_FROM_BEHIND, IN_AMBUSH -> ambush(usual, BACK_DEGREES, usual.distance());
            default -> usual;
        };
    }

    private static FightSettings ambush(FightSettings usual, double facing, OptionalDouble distance) {
        return new FightSettings(
                usual.seed(),
                distance,
                usual.difficulty(),
                usual.assumptions().with(Assumption.UNAWARE_FACING.key(), facing),
                StartingAwareness.AMBUSH,
                usual.venue());
    }

    /** The edge of the better version's sight, so that a change in its reach has room to show. */
    private static double farStart(ChangedFighter fighter) {
        double sight = Math.max(sightOf(fighter.before()), sightOf(fighter.after()));
        return sight > NEAREST_FAR_START ? Math.min(sight, FARTHEST_START) : NEAREST_FAR_START;
    }

    private static double sightOf(Fighter fighter) {
        return fighter.characterClass().ai().vision().centralDistance().get();
    }
}
