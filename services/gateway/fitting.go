package gateway

func (r router) fittingRoutes() {}
