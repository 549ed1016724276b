package aiprof.model.profile.partner;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.PERCENT;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import java.util.List;

/** How a partner rates others, from -10 to 10: 1 and up is an enemy, and -1 and down a friend. */
@GroupLayout(reading = ChildMatching.BY_NAME)
public final class PartnerSocialSettings extends FieldGroup {
    public static final int STRONGEST = 10;

    @XmlElement(name = "Kind")
    @FieldSpec(type = ENUM, byDefault = "Player", means = "What others take it for. Each of the game's AIs is a Guard.")
    EnumValue<FighterKind> kind;

    @XmlElement(name = "OwnSide")
    @FieldSpec(
            type = FLOAT,
            least = -STRONGEST,
            most = 0,
            byDefault = "-10",
            means = "Its first rating of its own side, whom it never rates above 0.")
    FloatValue ownSide;

    @XmlElement(name = "OtherSide")
    @FieldSpec(
            type = FLOAT,
            least = -STRONGEST,
            most = STRONGEST,
            byDefault = "10",
            means = "Its first rating of the other side. 1 and up is an enemy, and -1 and down a friend.")
    FloatValue otherSide;

    @XmlElementWrapper(name = "Prejudices")
    @XmlElement(name = "Prejudice")
    @FieldSpec(capacity = 16, means = "What a fighter's kind adds to the first rating.")
    List<FighterKindBias> prejudices;

    @XmlElement(name = "WhenAttacked")
    @FieldSpec(
            type = FLOAT,
            least = -2 * STRONGEST,
            most = 2 * STRONGEST,
            byDefault = "0",
            means = "Added to the rating of whoever hits it.")
    FloatValue whenAttacked;

    @XmlElement(name = "WhenFriendAttacked")
    @FieldSpec(
            type = FLOAT,
            least = -2 * STRONGEST,
            most = 2 * STRONGEST,
            byDefault = "0",
            means = "Added to the rating of whoever it sees hit a friend.")
    FloatValue whenFriendAttacked;

    @XmlElement(name = "WhenEnemyAttacked")
    @FieldSpec(
            type = FLOAT,
            least = -2 * STRONGEST,
            most = 2 * STRONGEST,
            byDefault = "0",
            means = "Added to the rating of whoever it sees hit an enemy.")
    FloatValue whenEnemyAttacked;

    @XmlElement(name = "WhenCalled")
    @FieldSpec(
            type = FLOAT,
            least = -2 * STRONGEST,
            most = 2 * STRONGEST,
            byDefault = "0",
            means = "Added to the rating of whoever a friend calls for help against.")
    FloatValue whenCalled;

    @XmlElement(name = "TargetChoice")
    @FieldSpec(
            type = ENUM,
            byDefault = "Nearest",
            means = "Whom it attacks: Nearest, LastAttacker, Same, Weakest (least health) or MostWounded.")
    EnumValue<TargetPreference> targetChoice;

    @XmlElement(name = "OddsInterval")
    @FieldSpec(
            type = INT32,
            unit = FRAMES,
            least = 1,
            most = SparringPartner.LONGEST,
            byDefault = "90",
            means = "How often it works out the odds.")
    IntValue oddsInterval;

    @XmlElement(name = "DropChance")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "0",
            means = "The chance that it drops an item when it starts to flee.")
    FloatValue dropChance;

    @XmlElement(name = "CallChance")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "0",
            means = "The chance that it calls for help when it starts to flee.")
    FloatValue callChance;

    @XmlElement(name = "CallRange")
    @FieldSpec(
            type = FLOAT,
            unit = DISTANCE,
            least = 0,
            most = SparringPartner.FARTHEST,
            byDefault = "300",
            means = "How far its call carries.")
    FloatValue callRange;

    @XmlElement(name = "SeekGuardChance")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "0",
            means = "The chance that it flees to the nearest guard who is not its enemy.")
    FloatValue seekGuardChance;

    @XmlElement(name = "AnswerFriendChance")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "0",
            means = "The chance that it heeds a friend's call for help.")
    FloatValue answerFriendChance;

    @XmlElement(name = "AnswerEnemyChance")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "0",
            means = "The chance that it is drawn by an enemy's call for help.")
    FloatValue answerEnemyChance;

    public EnumValue<FighterKind> kind() {
        return kind;
    }

    public FloatValue ownSide() {
        return ownSide;
    }

    public FloatValue otherSide() {
        return otherSide;
    }

    public List<FighterKindBias> prejudices() {
        return prejudices;
    }

    public FloatValue whenAttacked() {
        return whenAttacked;
    }

    public FloatValue whenFriendAttacked() {
        return whenFriendAttacked;
    }

    public FloatValue whenEnemyAttacked() {
        return whenEnemyAttacked;
    }

    public FloatValue whenCalled() {
        return whenCalled;
    }

    public EnumValue<TargetPreference> targetChoice() {
        return targetChoice;
    }

    public IntValue oddsInterval() {
        return oddsInterval;
    }

    public FloatValue dropChance() {
        return dropChance;
    }

    public FloatValue callChance() {
        return callChance;
    }

    public FloatValue callRange() {
        return callRange;
    }

    public FloatValue seekGuardChance() {
        return seekGuardChance;
    }

    public FloatValue answerFriendChance() {
        return answerFriendChance;
    }

    public FloatValue answerEnemyChance() {
        return answerEnemyChance;
    }
}
