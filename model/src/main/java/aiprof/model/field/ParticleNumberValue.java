package aiprof.model.field;

import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;
import java.util.Optional;

/** A particle's number, random range or variable. */
@XmlJavaTypeAdapter(JaxbValueAdapter.class)
public final class ParticleNumberValue extends FieldValue {
    ParticleNumberValue(FieldNode node) {
        super(node);
    }

    /** An omitted value has its default, or else is 0, so this is empty only if the value was rejected. */
    public Optional<ParticleNumber> amount() {
        String omitted = node().field().byDefault();
        return isPresent()
                ? Optional.ofNullable((ParticleNumber) node().value())
                : Optional.of(new ParticleNumber.Constant(omitted.isEmpty() ? 0 : Float.parseFloat(omitted)));
    }
}
