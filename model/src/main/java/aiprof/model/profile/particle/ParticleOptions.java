package aiprof.model.profile.particle;

import static aiprof.model.field.ScalarType.AMOUNT;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.OPAQUE;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.SWITCH;
import static aiprof.model.field.Unit.DISTANCE;
import static aiprof.model.field.Unit.SECONDS;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.AmountValue;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A particle's lifetime and collisions. */
@Layout(reading = Reading.BY_NAME)
public final class ParticleOptions extends Part {
    @XmlElement(name = "Lifetime")
    @Spec(type = AMOUNT, at = 96, unit = SECONDS, means = "How long it lasts; 0 is for ever.")
    AmountValue lifetime;

    @XmlElement(name = "DisableDetailLevel")
    @Spec(type = OPAQUE, at = 16, means = "The graphics setting at which it is left out.")
    TextValue disableDetailLevel;

    @XmlElement(name = "CollideWithWalls")
    @Spec(type = SWITCH, at = 12, means = "Whether it hits walls and floors.")
    IntValue collideWithWalls;

    @XmlElement(name = "CollideWithChars")
    @Spec(type = SWITCH, at = 12, means = "Whether it hits characters.")
    IntValue collideWithChars;

    @XmlElement(name = "CollisionRadius")
    @Spec(type = AMOUNT, at = 124, unit = DISTANCE, means = "Its radius for hits.")
    AmountValue collisionRadius;

    @XmlElement(name = "AIDodgeRadius")
    @Spec(
            type = FLOAT,
            at = 152,
            unit = DISTANCE,
            means = "How near it must pass for an AI to dodge it. Only patched engines do.")
    FloatValue aiDodgeRadius;

    @XmlElement(name = "AIAlertRadius")
    @Spec(type = FLOAT, at = 156, unit = DISTANCE, means = "How near it must pass for an AI to hear it as gunfire.")
    FloatValue aiAlertRadius;

    @XmlElement(name = "FlyBySoundName")
    @Spec(type = STRING, bytes = 16, at = 160, means = "The sound as it passes the player.")
    TextValue flyBySoundName;

    public AmountValue lifetime() {
        return lifetime;
    }

    public IntValue collideWithWalls() {
        return collideWithWalls;
    }

    public IntValue collideWithChars() {
        return collideWithChars;
    }

    public AmountValue collisionRadius() {
        return collisionRadius;
    }

    public FloatValue aiDodgeRadius() {
        return aiDodgeRadius;
    }

    public FloatValue aiAlertRadius() {
        return aiAlertRadius;
    }
}
