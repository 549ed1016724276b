package aiprof.model.profile.melee;

import static aiprof.model.field.ScalarType.ENUM;

import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.AttackType;
import aiprof.model.value.EnumValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A punch or kick. */
@Layout(reading = Reading.ATTRIBUTES)
public final class AttackMove extends Move {
    @XmlAttribute(name = "Type")
    @Spec(type = ENUM, bytes = 3, lenient = true, means = "Which attack it is.")
    EnumValue<AttackType> type;

    @Override
    public EnumValue<AttackType> type() {
        return type;
    }
}
