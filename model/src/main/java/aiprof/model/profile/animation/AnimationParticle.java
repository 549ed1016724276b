package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.TextValue;
import aiprof.model.profile.game.Bone;
import jakarta.xml.bind.annotation.XmlElement;

/** A particle that an animation starts. */
@GroupLayout(bytes = 24, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class AnimationParticle extends FieldGroup {
    @XmlElement(name = "Start")
    @FieldSpec(type = UINT16, at = 0, unit = FRAMES, means = "The frame on which it starts.")
    IntValue start;

    @XmlElement(name = "End")
    @FieldSpec(type = UINT16, at = 2, unit = FRAMES, means = "The frame on which it stops.")
    IntValue end;

    @XmlElement(name = "Bone")
    @FieldSpec(type = ENUM, bytes = 4, at = 4, lenient = true, means = "The bone that carries it.")
    EnumValue<Bone> bone;

    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 16, at = 8, means = "Its name in the class's ONCP.")
    TextValue name;

    public TextValue name() {
        return name;
    }
}
