package aiprof.model.profile.melee;

import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.profile.game.MoveCategory;
import aiprof.model.profile.game.MoveType;
import jakarta.xml.bind.annotation.XmlTransient;
import java.util.Optional;

/** One step of a technique. */
@XmlTransient
public abstract class TechniqueMove extends FieldGroup {
    public abstract EnumValue<? extends MoveType> type();

    /** Empty where the type was rejected, or is a number that no move has. */
    public Optional<MoveType> knownType() {
        return type().constant().map(MoveType.class::cast);
    }

    public MoveCategory category() {
        return MoveCategory.valueOf(node().field().tag());
    }
}
