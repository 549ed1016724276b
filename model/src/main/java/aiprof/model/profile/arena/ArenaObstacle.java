package aiprof.model.profile.arena;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlTransient;

/** A rectangle of floor that cannot be walked on. */
@XmlTransient
public abstract class ArenaObstacle extends FieldGroup {
    public abstract VectorValue from();

    public abstract VectorValue to();

    /** The height up to which it blocks sight and shots; 0 for a drop. */
    public abstract double height();
}
