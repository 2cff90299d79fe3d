"""The main job, through the installed Python client."""

import heed

with heed.Client() as client:
    space = client.space("trial")
    space.say("Never use the word synergy.")
    space.say("Keep replies under 100 words.")
    space.say("Actually, keep replies under 60 words.")
    prompt = space.apply("describe the change")["prompt"]
    assert "60 words" in prompt and "100 words" not in prompt, prompt
    assert space.check("The cache unlocks real synergy.")["verdict"] == "fail"
    assert space.check("The cache is faster.")["verdict"] == "pass"
