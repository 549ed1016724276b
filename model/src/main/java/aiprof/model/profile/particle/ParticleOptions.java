package aiprof.model.profile.particle;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.SECONDS;
import static aiprof.model.field.ScalarType.AMOUNT;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.OPAQUE;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.SWITCH;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.ParticleNumberValue;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A particle's lifetime and collisions. */
@GroupLayout(reading = ChildMatching.BY_NAME)
public final class ParticleOptions extends FieldGroup {
    @XmlElement(name = "Lifetime")
    @FieldSpec(type = AMOUNT, at = 96, unit = SECONDS, means = "How long it lasts; 0 is for ever.")
    ParticleNumberValue lifetime;

    @XmlElement(name = "DisableDetailLevel")
    @FieldSpec(type = OPAQUE, at = 16, means = "The graphics setting at which it is left out.")
    TextValue disableDetailLevel;

    @XmlElement(name = "CollideWithWalls")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it hits walls and floors.")
    IntValue collideWithWalls;

    @XmlElement(name = "CollideWithChars")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it hits characters.")
    IntValue collideWithChars;

    @XmlElement(name = "CollisionRadius")
    @FieldSpec(type = AMOUNT, at = 124, unit = DISTANCE, means = "Its radius for hits.")
    ParticleNumberValue collisionRadius;

    @XmlElement(name = "AIDodgeRadius")
    @FieldSpec(
            type = FLOAT,
            at = 152,
            unit = DISTANCE,
            means = "How near it must pass for an AI to dodge it. Only patched engines do.")
    FloatValue aiDodgeRadius;

    @XmlElement(name = "AIAlertRadius")
    @FieldSpec(
            type = FLOAT,
            at = 156,
            unit = DISTANCE,
            means = "How near it must pass for an AI to hear it as gunfire.")
    FloatValue aiAlertRadius;

    @XmlElement(name = "FlyBySoundName")
    @FieldSpec(type = STRING, bytes = 16, at = 160, means = "The sound as it passes the player.")
    TextValue flyBySoundName;

    public ParticleNumberValue lifetime() {
        return lifetime;
    }

    public IntValue collideWithWalls() {
        return collideWithWalls;
    }

    public IntValue collideWithChars() {
        return collideWithChars;
    }

    public ParticleNumberValue collisionRadius() {
        return collisionRadius;
    }

    public FloatValue aiDodgeRadius() {
        return aiDodgeRadius;
    }

    public FloatValue aiAlertRadius() {
        return aiAlertRadius;
    }
}
