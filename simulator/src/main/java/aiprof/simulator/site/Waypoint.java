package aiprof.simulator.site;

/** A point of a patrol path, where the walker stands for so many frames. */
public record Waypoint(double x, double z, int pauseFrames) {}
