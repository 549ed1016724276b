package aiprof.model.field;

import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;
import java.util.Optional;

/** A particle's number, random range or variable. */
@XmlJavaTypeAdapter(JaxbValueAdapter.class)
public final class ParticleNumberValue extends FieldValue {
    ParticleNumberValue(FieldNode node) {
        super(node);
    }

    /** An omitted value is 0, so this is empty only if the value was rejected. */
    public Optional<ParticleNumber> amount() {
        return isPresent()
                ? Optional.ofNullable((ParticleNumber) node().value())
                : Optional.of(new ParticleNumber.Constant(0));
    }
}
