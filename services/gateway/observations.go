package gateway

func (r router) observationRoutes() {}
