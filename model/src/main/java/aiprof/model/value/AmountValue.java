package aiprof.model.value;

import aiprof.model.tree.Amount;
import aiprof.model.tree.Node;
import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;
import java.util.Optional;

/** A particle's number, random range or variable. */
@XmlJavaTypeAdapter(ValueAdapter.class)
public final class AmountValue extends Value {
    AmountValue(Node node) {
        super(node);
    }

    /** An omitted value is 0, so this is empty only if the value was rejected. */
    public Optional<Amount> amount() {
        return isPresent() ? Optional.ofNullable((Amount) node().value()) : Optional.of(new Amount.Constant(0));
    }
}
