package aiprof.model.profile.melee;

import static aiprof.model.field.ScalarType.ENUM;

import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.EvadeType;
import aiprof.model.value.EnumValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A roll, slide or jump that avoids an attack. */
@Layout(reading = Reading.ATTRIBUTES)
public final class EvadeMove extends Move {
    @XmlAttribute(name = "Type")
    @Spec(type = ENUM, bytes = 3, lenient = true, means = "Which evasive move it is.")
    EnumValue<EvadeType> type;

    @Override
    public EnumValue<EvadeType> type() {
        return type;
    }
}
