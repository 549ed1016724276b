package aiprof.model.profile.melee;

import aiprof.model.bind.Part;
import aiprof.model.game.MoveCategory;
import aiprof.model.game.MoveType;
import aiprof.model.value.EnumValue;
import jakarta.xml.bind.annotation.XmlTransient;
import java.util.Optional;

/** One step of a technique. */
@XmlTransient
public abstract class Move extends Part {
    public abstract EnumValue<? extends MoveType> type();

    /** Empty where the type was rejected, or is a number that no move has. */
    public Optional<MoveType> knownType() {
        return type().constant().map(MoveType.class::cast);
    }

    public MoveCategory category() {
        return MoveCategory.valueOf(node().field().tag());
    }
}
