package aiprof.model.field;

/** The unit of a numeric field. */
public enum MeasureUnit {
    NONE(""),
    DISTANCE("world units of 0.1 m"),
    SPEED("world units a second"),
    PER_FRAME("world units a frame"),
    ACCELERATION("world units a frame, each frame"),
    GRAVITY("multiples of 98 world units a second squared"),
    FRAMES("frames, 60 a second"),
    SECONDS("seconds"),
    PERCENT("percent"),
    FACTOR("a multiplier"),
    COSINE("the cosine of a half-angle"),
    SINE("the sine of an angle"),
    RADIANS("radians"),
    DEGREES("degrees"),
    HIT_POINTS("hit points");

    private final String description;

    MeasureUnit(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }
}
