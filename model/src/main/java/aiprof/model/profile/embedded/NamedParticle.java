package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.game.ParticleBodyPart;
import aiprof.model.value.EnumValue;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A particle that animations can start by name. */
@Layout(bytes = 88)
public final class NamedParticle extends Part {
    @XmlElement(name = "Name")
    @Spec(type = STRING, bytes = 16, at = 0, means = "The name that an animation uses.")
    TextValue name;

    @XmlElement(name = "Type")
    @Spec(type = STRING, bytes = 64, at = 16, means = "The particle class.")
    TextValue type;

    @XmlElement(name = "BodyPart")
    @Spec(type = ENUM, bytes = 2, at = 80, means = "Where the particle is attached.")
    EnumValue<ParticleBodyPart> bodyPart;
}
