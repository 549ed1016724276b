package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.Unit.COSINE;
import static aiprof.model.field.Unit.DISTANCE;
import static aiprof.model.field.Unit.SINE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The central field of view, which recognises an enemy, and the peripheral one, which only notices. */
@Layout(bytes = 28)
public final class Vision extends Part {
    @XmlElement(name = "CentralDistance")
    @Spec(
            type = FLOAT,
            at = 0,
            unit = DISTANCE,
            means = "How far the AI recognises an enemy straight ahead. Nothing at all is seen beyond it.")
    FloatValue centralDistance;

    @XmlElement(name = "PeripheralDistance")
    @Spec(
            type = FLOAT,
            at = 4,
            unit = DISTANCE,
            means = "How far the AI notices something from the corner of its eye. CentralDistance cuts it off.")
    FloatValue peripheralDistance;

    @XmlElement(name = "VerticalRange")
    @Spec(
            type = FLOAT,
            at = 8,
            unit = SINE,
            means = "How far above and below its line of sight the AI sees, beyond 20 units.")
    FloatValue verticalRange;

    @XmlElement(name = "CentralRange")
    @Spec(type = FLOAT, at = 12, unit = COSINE, means = "The angle within which central sight has its full distance.")
    FloatValue centralRange;

    @XmlElement(name = "CentralMax")
    @Spec(type = FLOAT, at = 16, unit = COSINE, means = "The angle at which central sight has faded to nothing.")
    FloatValue centralMax;

    @XmlElement(name = "PeripheralRange")
    @Spec(
            type = FLOAT,
            at = 20,
            unit = COSINE,
            means = "The angle within which peripheral sight has its full distance.")
    FloatValue peripheralRange;

    @XmlElement(name = "PeripheralMax")
    @Spec(type = FLOAT, at = 24, unit = COSINE, means = "The angle beyond which nothing is seen.")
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
