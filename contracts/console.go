package contracts

import "time"

// ConsoleLink signs a browser in to the console, once.
type ConsoleLink struct {
	URL       string    `json:"url" doc:"Whoever opens it acts as the key that asked for it."`
	Role      Access    `json:"role" enum:"read,agent,person,admin" doc:"The role that the browser will act in."`
	ExpiresAt time.Time `json:"expires_at" doc:"When the link stops working, if it is not used."`
}
