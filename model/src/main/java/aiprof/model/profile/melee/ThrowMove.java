package aiprof.model.profile.melee;

import static aiprof.model.field.ScalarType.ENUM;

import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.ThrowType;
import aiprof.model.value.EnumValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A throw or disarm. */
@Layout(reading = Reading.ATTRIBUTES)
public final class ThrowMove extends Move {
    @XmlAttribute(name = "Type")
    @Spec(type = ENUM, bytes = 3, lenient = true, means = "Which throw it is.")
    EnumValue<ThrowType> type;

    @Override
    public EnumValue<ThrowType> type() {
        return type;
    }
}
