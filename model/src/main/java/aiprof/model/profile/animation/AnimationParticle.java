package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.Unit.FRAMES;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.Bone;
import aiprof.model.value.EnumValue;
import aiprof.model.value.IntValue;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A particle that an animation starts. */
@Layout(bytes = 24, reading = Reading.BY_NAME_IN_ORDER)
public final class AnimationParticle extends Part {
    @XmlElement(name = "Start")
    @Spec(type = UINT16, at = 0, unit = FRAMES, means = "The frame on which it starts.")
    IntValue start;

    @XmlElement(name = "End")
    @Spec(type = UINT16, at = 2, unit = FRAMES, means = "The frame on which it stops.")
    IntValue end;

    @XmlElement(name = "Bone")
    @Spec(type = ENUM, bytes = 4, at = 4, lenient = true, means = "The bone that carries it.")
    EnumValue<Bone> bone;

    @XmlElement(name = "Name")
    @Spec(type = STRING, bytes = 16, at = 8, means = "Its name in the class's ONCP.")
    TextValue name;
}
