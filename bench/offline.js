// promptfoo reports that its telemetry is off. That should be neither sent nor timed.
globalThis.fetch = async () => new Response(null, { status: 204 });
