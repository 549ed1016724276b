package aiprof.model.field;

import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;

/** A vector, matrix or colour. */
@XmlJavaTypeAdapter(JaxbValueAdapter.class)
public final class VectorValue extends FieldValue {
    VectorValue(FieldNode node) {
        super(node);
    }

    /** One component, in the order of the XML text; NaN where the vector is unknown. */
    public float at(int index) {
        return node().value() instanceof float[] components ? components[index] : Float.NaN;
    }
}
