package aiprof.model.profile.character;

import static aiprof.model.field.MeasureUnit.COSINE;
import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.SINE;
import static aiprof.model.field.ScalarType.FLOAT;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import jakarta.xml.bind.annotation.XmlElement;

/** The central field of view, which recognises an enemy, and the peripheral one, which only notices. */
@GroupLayout(bytes = 28)
public final class VisionConstants extends FieldGroup {
    @XmlElement(name = "CentralDistance")
    @FieldSpec(
            type = FLOAT,
            at = 0,
            unit = DISTANCE,
            means = "How far the AI recognises an enemy straight ahead. Nothing at all is seen beyond it.")
    FloatValue centralDistance;

    @XmlElement(name = "PeripheralDistance")
    @FieldSpec(
            type = FLOAT,
            at = 4,
            unit = DISTANCE,
            means = "How far the AI notices something from the corner of its eye. CentralDistance cuts it off.")
    FloatValue peripheralDistance;

    @XmlElement(name = "VerticalRange")
    @FieldSpec(
            type = FLOAT,
            at = 8,
            unit = SINE,
            means = "How far above and below its line of sight the AI sees, beyond 20 units.")
    FloatValue verticalRange;

    @XmlElement(name = "CentralRange")
    @FieldSpec(
            type = FLOAT,
            at = 12,
            unit = COSINE,
            means = "The angle within which central sight has its full distance.")
    FloatValue centralRange;

    @XmlElement(name = "CentralMax")
    @FieldSpec(type = FLOAT, at = 16, unit = COSINE, means = "The angle at which central sight has faded to nothing.")
    FloatValue centralMax;

    @XmlElement(name = "PeripheralRange")
    @FieldSpec(
            type = FLOAT,
            at = 20,
            unit = COSINE,
            means = "The angle within which peripheral sight has its full distance.")
    FloatValue peripheralRange;

    @XmlElement(name = "PeripheralMax")
    @FieldSpec(type = FLOAT, at = 24, unit = COSINE, means = "The angle beyond which nothing is seen.")
    FloatValue peripheralMax;

    public FloatValue centralDistance() {
        return centralDistance;
    }

    public FloatValue peripheralDistance() {
        return peripheralDistance;
    }

    public FloatValue verticalRange() {
        return verticalRange;
    }

    public FloatValue centralRange() {
        return centralRange;
    }

    public FloatValue centralMax() {
        return centralMax;
    }

    public FloatValue peripheralRange() {
        return peripheralRange;
    }

    public FloatValue peripheralMax() {
        return peripheralMax;
    }
}
