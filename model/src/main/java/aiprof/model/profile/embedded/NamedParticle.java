package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.TextValue;
import aiprof.model.profile.game.ParticleBodyPart;
import jakarta.xml.bind.annotation.XmlElement;

/** A particle that animations can start by name. */
@GroupLayout(bytes = 88)
public final class NamedParticle extends FieldGroup {
    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 16, at = 0, means = "The name that an animation uses.")
    TextValue name;

    @XmlElement(name = "Type")
    @FieldSpec(type = STRING, bytes = 64, at = 16, means = "The particle class.")
    TextValue type;

    @XmlElement(name = "BodyPart")
    @FieldSpec(type = ENUM, bytes = 2, at = 80, means = "Where the particle is attached.")
    EnumValue<ParticleBodyPart> bodyPart;

    public TextValue name() {
        return name;
    }
}
