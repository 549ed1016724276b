package aiprof.model.profile.particle;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.SECONDS;
import static aiprof.model.field.ScalarType.AMOUNT;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.SWITCH;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.ParticleNumberValue;
import aiprof.model.field.TextValue;
import aiprof.model.profile.game.DetailLevel;
import jakarta.xml.bind.annotation.XmlElement;

/** A particle's lifetime and collisions. */
@GroupLayout(reading = ChildMatching.BY_NAME)
public final class ParticleOptions extends FieldGroup {
    @XmlElement(name = "Lifetime")
    @FieldSpec(type = AMOUNT, at = 96, unit = SECONDS, means = "How long it lasts; 0 is for ever.")
    ParticleNumberValue lifetime;

    @XmlElement(name = "DisableDetailLevel")
    @FieldSpec(type = ENUM, bytes = 4, at = 16, lenient = true, means = "The graphics setting at which it is left out.")
    EnumValue<DetailLevel> disableDetailLevel;

    @XmlElement(name = "Decorative")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it is only for looks.")
    IntValue decorative;

    @XmlElement(name = "CollideWithWalls")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it hits walls and floors.")
    IntValue collideWithWalls;

    @XmlElement(name = "CollideWithChars")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it hits characters.")
    IntValue collideWithChars;

    @XmlElement(name = "InitiallyHidden")
    @FieldSpec(type = SWITCH, at = 16, means = "Whether it starts unseen.")
    IntValue initiallyHidden;

    @XmlElement(name = "DrawAsSky")
    @FieldSpec(type = SWITCH, at = 16, means = "Whether it is drawn with the sky.")
    IntValue drawAsSky;

    @XmlElement(name = "DontAttractThroughWalls")
    @FieldSpec(type = SWITCH, at = 16, means = "Whether its target must be in view.")
    IntValue dontAttractThroughWalls;

    @XmlElement(name = "ExpireOnCutscene")
    @FieldSpec(type = SWITCH, at = 16, means = "Whether its lifetime ends when a cutscene starts.")
    IntValue expireOnCutscene;

    @XmlElement(name = "DieOnCutscene")
    @FieldSpec(type = SWITCH, at = 16, means = "Whether it dies when a cutscene starts.")
    IntValue dieOnCutscene;

    @XmlElement(name = "LockPositionToLink")
    @FieldSpec(type = SWITCH, at = 16, means = "Whether it stays with the particle that it is linked to.")
    IntValue lockPositionToLink;

    @XmlElement(name = "CollisionRadius")
    @FieldSpec(
            type = AMOUNT,
            at = 124,
            unit = DISTANCE,
            means = "Its radius against characters, if a constant. Against walls it is a point.")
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

    public IntValue dontAttractThroughWalls() {
        return dontAttractThroughWalls;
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
